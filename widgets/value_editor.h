#pragma once

#include "widgets/slider_span.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace warpbench {

class NumberEditor;

// Edits one parameter, with the controls that its declaration calls for. It offers only values that are valid.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    ValueEditor(Parameter parameter, const DataScale& scale, QWidget* parent = nullptr);

    void setValue(const Value& value);

Q_SIGNALS:
    void edited(const warpbench::Value& value);
    // A drag has ended, or a single change is complete.
    void finished();
    void rejected(const QString& message);

private:
    void addWords();
    void addColumnMenu(const std::vector<std::string>& columns);
    void addSwatch();
    void addNumber(int index, const SliderSpan& span);
    void acceptTyping(QLineEdit& field, const std::function<Value(const std::string&)>& read);
    Value withNumber(int index, double number);

    Parameter m_parameter;
    std::optional<Value> m_value;
    std::vector<double> m_numbers; // remembered while a word is chosen
    QComboBox* m_words = nullptr;
    QLineEdit* m_text = nullptr;
    QPushButton* m_swatch = nullptr;
    std::vector<NumberEditor*> m_numberEditors;
};

} // namespace warpbench
