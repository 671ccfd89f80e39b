#include "widgets/parameter_form.h"

#include "widgets/application.h"
#include "widgets/languages.h"
#include "widgets/number_editor.h"
#include "widgets/value_editor.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace warpbench {
namespace {

// The button is hidden, and keeps its place.
QToolButton* layOutWithReset(QWidget& field, QWidget& control)
{
    auto* reset = new QToolButton(&field);
    reset->setIcon(iconNamed("reset"));
    reset->setIconSize({14, 14});
    reset->setProperty("role", "reset");
    QSizePolicy keepsItsPlace;
    keepsItsPlace.setRetainSizeWhenHidden(true);
    reset->setSizePolicy(keepsItsPlace);
    reset->hide();

    auto* row = new QHBoxLayout(&field);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(&control, 1);
    row->addWidget(reset, 0, Qt::AlignTop);
    return reset;
}

} // namespace

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, const DataScale& scale, QWidget* parent)
    : QWidget(parent), m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(0, 0, 0, 0);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Parameter& parameter : parameters) {
        if (!parameter.section.empty() && !m_editors.empty()) {
            auto* title = new QLabel(translatedText(parameter.section), this);
            title->setProperty("role", "heading");
            title->setContentsMargins(0, 8, 0, 0);
            m_rows->addRow(title);
        }
        addRow(parameter, scale);
    }
}

void ParameterForm::addRow(const Parameter& parameter, const DataScale& scale)
{
    auto* field = new QWidget(this);
    auto* editor = new ValueEditor(parameter, scale, field);
    const QString name = translatedText(parameter.label);
    auto* label =
        new QLabel(parameter.unit.empty() ? name : tr("%1 (%2)").arg(name, translatedText(parameter.unit)), this);
    label->setWordWrap(true);
    label->setToolTip(translatedText(parameter.help));
    editor->setToolTip(label->toolTip());

    QToolButton* reset = layOutWithReset(*field, *editor);
    reset->setObjectName(QString::fromStdString("reset-" + parameter.key));
    reset->setAccessibleName(tr("Reset %1").arg(name));
    reset->setToolTip(reset->accessibleName());
    m_rows->addRow(label, field);
    m_editors.push_back({parameter, editor, reset});

    connect(editor, &ValueEditor::edited, this,
            [this, parameter](const Value& value) { Q_EMIT edited(parameter, value); });
    connect(editor, &ValueEditor::finished, this, &ParameterForm::finished);
    connect(editor, &ValueEditor::rejected, this, &ParameterForm::rejected);
    connect(reset, &QToolButton::clicked, this, [this, parameter] {
        Q_EMIT edited(parameter, parameter.defaultValue);
        Q_EMIT finished();
    });
}

void ParameterForm::insertRow(int place, const QString& label, QWidget* control)
{
    auto* field = new QWidget(this);
    layOutWithReset(*field, *control)->setAccessibleName(tr("Reset %1").arg(label));
    m_rows->insertRow(place, label, field);
}

bool ParameterForm::holds(const Parameter::Condition& condition, const Values& values) const
{
    return std::ranges::any_of(m_editors, [&](const Row& other) {
        return other.parameter.key == condition.key &&
               std::ranges::count(condition.words, toText(other.parameter.valueIn(values))) > 0;
    });
}

void ParameterForm::setValues(const Values& values)
{
    for (const auto& [parameter, editor, reset] : m_editors) {
        const bool changed = parameter.valueIn(values) != parameter.defaultValue;
        editor->setValue(parameter.valueIn(values));
        reset->setVisible(changed);
        // A value that was set stays in sight, since it may still have an effect.
        const bool shown = changed || !parameter.shownWhen || holds(*parameter.shownWhen, values);
        if (m_rows->isRowVisible(editor->parentWidget()) != shown) {
            m_rows->setRowVisible(editor->parentWidget(), shown);
        }
        if (parameter.sliderWhen) {
            const auto& [condition, interval] = *parameter.sliderWhen;
            editor->findChild<NumberEditor*>()->setInterval(
                holds(condition, values) ? interval : parameter.slider.value_or(parameter.range));
        }
    }
}

} // namespace warpbench
