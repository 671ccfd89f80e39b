#pragma once

#include "widgets/slider_span.h"

#include <QWidget>

class QFormLayout;

namespace warpbench {

class ValueEditor;

// A row for each declared parameter.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(const std::vector<Parameter>& parameters, const DataScale& scale, QWidget* parent = nullptr);

    void setValues(const Values& values);
    QFormLayout& rows() const { return *m_rows; }

Q_SIGNALS:
    void edited(const warpbench::Parameter& parameter, const warpbench::Value& value);
    void finished();
    void rejected(const QString& message);

private:
    QFormLayout* m_rows;
    std::vector<std::pair<Parameter, ValueEditor*>> m_editors;
};

} // namespace warpbench
