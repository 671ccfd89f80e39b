#include "widgets/parameter_form.h"

#include "widgets/value_editor.h"

#include <QFormLayout>
#include <QLabel>

namespace warpbench {

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, const DataScale& scale, QWidget* parent)
    : QWidget(parent), m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(0, 0, 0, 0);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Parameter& parameter : parameters) {
        auto* editor = new ValueEditor(parameter, scale);
        auto* label = new QLabel(QString::fromStdString(
            parameter.unit.empty() ? parameter.label : parameter.label + " (" + parameter.unit + ")"));
        const QString help = QString::fromStdString(parameter.help);
        label->setToolTip(help);
        editor->setToolTip(help);
        m_rows->addRow(label, editor);
        m_editors.emplace_back(parameter, editor);
        connect(editor, &ValueEditor::edited, this,
                [this, parameter](const Value& value) { Q_EMIT edited(parameter, value); });
        connect(editor, &ValueEditor::finished, this, &ParameterForm::finished);
        connect(editor, &ValueEditor::rejected, this, &ParameterForm::rejected);
    }
}

void ParameterForm::setValues(const Values& values)
{
    for (const auto& [parameter, editor] : m_editors) {
        editor->setValue(parameter.valueIn(values));
    }
}

} // namespace warpbench
