#pragma once

#include "widgets/slider_span.h"

#include <QWidget>

class QAbstractButton;
class QFormLayout;

namespace warpbench {

class ValueEditor;

// A row for each declared parameter that applies, with a button that resets it.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(const std::vector<Parameter>& parameters, const DataScale& scale, QWidget* parent = nullptr);

    void setValues(const Values& values);
    // For a control that is no parameter. It is lined up with theirs.
    void insertRow(int place, const QString& label, QWidget* control);

Q_SIGNALS:
    void edited(const warpbench::Parameter& parameter, const warpbench::Value& value);
    void finished();
    void rejected(const QString& message);

private:
    struct Row {
        Parameter parameter;
        ValueEditor* editor;
        QAbstractButton* reset;
    };

    void addRow(const Parameter& parameter, const DataScale& scale);
    bool holds(const Parameter::Condition& condition, const Values& values) const;

    QFormLayout* m_rows;
    std::vector<Row> m_editors;
};

} // namespace warpbench
