#include "widgets/parameter_panel.h"

#include "io/files.h"
#include "widgets/document.h"
#include "widgets/languages.h"
#include "widgets/live_results.h"
#include "widgets/parameter_form.h"
#include "widgets/plain_label.h"
#include "widgets/summary.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace warpbench {
namespace {

QLabel* addLabel(QVBoxLayout& column, const char* role, const QString& text)
{
    QLabel* label = plainLabel(role, text, column.parentWidget());
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // or a long path would widen the panel
    column.addWidget(label);
    return label;
}

// What the first column parameter names, in a step that also takes a range of values.
std::optional<std::string> rangedColumnsOf(const Step& step)
{
    const std::vector<Parameter>& parameters = step.type->parameters;
    const auto named = std::ranges::find_if(parameters, [](const Parameter& parameter) {
        return parameter.role == Parameter::Role::Column || parameter.role == Parameter::Role::Columns;
    });
    const bool ranged = named != parameters.end() && std::ranges::count(parameters, "min", &Parameter::key) > 0;
    return ranged ? std::optional(toText(named->valueIn(step.values))) : std::nullopt;
}

} // namespace

ParameterPanel::ParameterPanel(Document& document, const LiveResults& results, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_results(results)
{
    setObjectName("parameters");
    setAccessibleName(tr("Parameters"));
    setWidgetResizable(true);
    auto* holder = new QWidget;
    (new QVBoxLayout(holder))->setContentsMargins(0, 0, 0, 0);
    setWidget(holder);
    connect(&document, &Document::opened, this, [this] { m_subject.evaluated = false; });
    connect(&document, &Document::changed, this, &ParameterPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &ParameterPanel::refresh);
    connect(&results, &LiveResults::arrived, this, &ParameterPanel::refresh);
    rebuild();
}

// It is shown again in each window that it is docked in.
void ParameterPanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    m_repaintDelay.emplace(*window(), m_results);
}

void ParameterPanel::refresh()
{
    const std::string& name = m_document.selection();
    const Step* step = m_document.project().step(name);
    Subject subject{name, nullptr, {}, {}, m_subject.evaluated};
    if (step != nullptr) {
        subject.names = m_document.project().names();
        subject.names.erase(std::ranges::find(subject.names, name), subject.names.end());
        subject.type = step->type;
        subject.inputs = step->inputs;
        subject.columns = rangedColumnsOf(*step);
    }
    // Sliders take their spans from the data, so new controls are made once more when that has arrived.
    const bool hasData =
        m_results.frame().result(step != nullptr && step->inputs.size() == 1 ? step->source() : name) != nullptr;
    subject.evaluated = m_results.isCurrent() || (m_subject.evaluated && (subject == m_subject || hasData));
    if (const Dataset* dataset = m_document.project().dataset(name)) {
        subject.data = dataset->data.get();
    }
    if (std::exchange(m_subject, subject) != subject) {
        rebuild();
    }
    if (step != nullptr) {
        m_form->setValues(step->values);
        const auto error = m_results.frame().errors.find(name);
        const bool failed = error != m_results.frame().errors.end();
        m_error->setText(failed ? error->second.what() : "");
        m_error->setVisible(failed);
    }
}

// Each widget is made in its parent and stays there, since Qt works out the style sheet anew for all that it moves.
void ParameterPanel::rebuild()
{
    auto* page = new QWidget(widget());
    auto* column = new QVBoxLayout(page);
    if (const Step* step = m_document.project().step(m_subject.name)) {
        addStep(*column, *step);
    } else if (const Dataset* dataset = m_document.project().dataset(m_subject.name)) {
        addDataset(*column, *dataset);
    } else {
        addLabel(*column, "note", tr("Open a mesh, volume or table, or drop one on this window."));
    }
    column->addStretch();
    if (QWidget* old = std::exchange(m_page, page)) {
        old->hide();
        // One of its own controls may be what caused this.
        old->deleteLater();
    }
    page->lower();
    widget()->layout()->addWidget(page);
    page->show();
    verticalScrollBar()->setValue(0);
}

void ParameterPanel::addStep(QVBoxLayout& column, const Step& step)
{
    addLabel(column, "heading", translatedText(step.type->label));
    addLabel(column, "note", translatedText(step.type->help));
    m_error = addLabel(column, "error", "");

    const Frame& frame = m_results.frame();
    const auto first = std::ranges::find_if(step.type->inputs,
                                            [&](const StepInput& given) { return step.inputs.contains(given.key); });
    const DataPointer input = first != step.type->inputs.end() ? frame.result(step.inputs.at(first->key)) : nullptr;
    DataScale scale = DataScale::of(input.get(), frame.result(step.name).get());
    const DataPointer values = step.inputs.contains("values") ? frame.result(step.inputs.at("values")) : input;
    if (values && m_subject.columns) {
        scale.sampleValues(*values, *m_subject.columns);
    }
    m_form = new ParameterForm(step.type->parameters, scale, column.parentWidget());
    int row = 0;
    for (const StepInput& source : step.type->inputs) {
        m_form->insertRow(row++, translatedText(source.label), inputChooser(step, source));
    }
    column.addWidget(m_form);
    connect(m_form, &ParameterForm::edited, this,
            [this, name = step.name](const Parameter& parameter, const Value& value) {
                m_document.setValue(name, parameter, value);
            });
    connect(m_form, &ParameterForm::finished, &m_document, &Document::endGesture);
    connect(m_form, &ParameterForm::rejected, this,
            [this, name = QString::fromStdString(step.name)](const QString& message) {
                Q_EMIT rejected(name + ": " + message);
            });
}

void ParameterPanel::addDataset(QVBoxLayout& column, const Dataset& dataset)
{
    addLabel(column, "heading", QString::fromStdString(dataset.file.filename()));
    addLabel(column, "note", QString::fromStdString(dataset.file.parent_path()));
    if (!dataset.data) {
        addLabel(column, "error", QString::fromStdString(dataset.fault));
        return;
    }
    addLabel(column, "", Summary::of(*dataset.data));
    if (const auto bounds = boundsOf(*dataset.data); !bounds.empty()) {
        const DVec3 size = bounds.size();
        addLabel(column, "", tr("Size: %L1 × %L2 × %L3").arg(size.x).arg(size.y).arg(size.z));
    }
    if (const auto* volume = std::get_if<Volume>(dataset.data.get())) {
        const DVec3 spacing = volume->spacing;
        addLabel(column, "", tr("Spacing: %L1 × %L2 × %L3").arg(spacing.x).arg(spacing.y).arg(spacing.z));
        addLabel(column, "",
                 tr("Values: %L1 to %L2 (%3)")
                     .arg(volume->valueRange.x)
                     .arg(volume->valueRange.y)
                     .arg(nameOf(volume->type)));
    }
    if (!readParameters(dataset.file).empty()) {
        auto* button = new QPushButton(tr("Read Options…"));
        column.addWidget(button, 0, Qt::AlignLeft);
        connect(button, &QPushButton::clicked, this,
                [this, name = dataset.name] { Q_EMIT readOptionsRequested(name); });
    }
    addLabel(column, "note", tr("Add a step from the toolbar to work on it."));
}

QComboBox* ParameterPanel::inputChooser(const Step& step, const StepInput& input)
{
    auto* chooser = new QComboBox(m_form);
    chooser->setObjectName(QString::fromStdString(input.key));
    chooser->setAccessibleName(translatedText(input.label));
    chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (input.optional) {
        chooser->addItem(tr("none"), "");
    }
    const std::string current = step.inputs.contains(input.key) ? step.inputs.at(input.key) : "";
    for (const std::string& name : m_subject.names) {
        const std::optional<DataKind> kind = kindOf(m_document.project(), m_results.frame(), name);
        if (name == current || (kind && input.takes(*kind))) {
            chooser->addItem(QString::fromStdString(name), QString::fromStdString(name));
        }
    }
    chooser->setCurrentIndex(chooser->findData(QString::fromStdString(current)));
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, chooser, name = step.name, key = input.key] {
        Project changed = m_document.project();
        auto& inputs = changed.step(name)->inputs;
        inputs[key] = chooser->currentData().toString().toStdString();
        std::erase_if(inputs, [](const auto& source) { return source.second.empty(); });
        m_document.edit(tr("Change the input of %1").arg(QString::fromStdString(name)), std::move(changed));
    });
    return chooser;
}

} // namespace warpbench
