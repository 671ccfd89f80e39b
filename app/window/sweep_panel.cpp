#include "app/window/sweep_panel.h"

#include "app/window/action_button.h"
#include "app/window/actions.h"
#include "app/window/export_actions.h"
#include "core/text.h"
#include "render/timing_chart.h"
#include "widgets/chart_view.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace warpbench {
namespace {

template <class Control>
Control* named(const char* name, const QString& spoken)
{
    auto* control = new Control;
    control->setObjectName(name);
    control->setAccessibleName(spoken);
    return control;
}

QHBoxLayout* sideBySide(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        row->addWidget(widget, widget == widgets.front() ? 1 : 0);
    }
    return row;
}

// From the present value, since a slider's whole span may take minutes or all the memory.
std::string suggestionFor(const Parameter& parameter, const Value& value)
{
    const auto* numbers = std::get_if<std::vector<double>>(&value);
    if (numbers == nullptr || numbers->size() > 1) {
        return parameter.numbers == 0 && !parameter.words.empty() ? joined(parameter.words, ",") : toText(value);
    }
    const auto text = [&parameter](double number) {
        return toText(std::vector{
            std::clamp(parameter.whole ? std::ceil(number) : number, parameter.range.low, parameter.range.high)});
    };
    const double now = numbers->front();
    return text(parameter.whole || parameter.range.low > 0 ? now / 4 : 0) + ":" + text(now == 0 ? 1 : 2 * now) + "/8";
}

} // namespace

SweepPanel::SweepPanel(const Workspace& workspace)
    : m_workspace(workspace),
      m_target(named<QComboBox>("sweepTarget", tr("Setting to vary"))),
      m_values(named<QLineEdit>("sweepValues", tr("Values"))),
      m_warmUp(named<QSpinBox>("sweepWarmUp", tr("Warm-up runs"))),
      m_repeats(named<QSpinBox>("sweepRepeats", tr("Timed runs"))),
      m_plotted(named<QComboBox>("sweepPlotted", tr("What to plot"))),
      m_chart(new ChartView([this](ChartView::Use) { return plot(); }, {})),
      m_status(named<QLabel>("sweepStatus", tr("State of the sweep"))),
      m_export(newAction(this, {"exportSweep", tr("Export…")}, [this] { exportReport(); }))
{
    QAction* start = newAction(this, {"runSweep", tr("Run Sweep")}, [this] { run(); });
    m_chart->setObjectName("sweepChart");
    m_chart->setAccessibleName(tr("Chart of the sweep"));
    m_warmUp->setRange(0, 1000);
    m_warmUp->setValue(SweepPlan().warmUp);
    m_repeats->setRange(1, 256);
    m_repeats->setValue(SweepPlan().repeats);
    m_plotted->addItem(tr("Median time"));
    for (QComboBox* box : {m_target, m_plotted}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    m_export->setEnabled(false);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setProperty("role", "note");
    m_status->setText(
        tr("Values are a list (1,2,3) or a range: 0:90:15 in steps, 32:1024:x2 in factors, 0:90/4 by count."));

    auto* form = new QFormLayout;
    form->setContentsMargins(8, 6, 8, 6);
    form->setSpacing(6);
    form->addRow(tr("Vary"), m_target);
    form->addRow(tr("Over"), sideBySide({m_values, buttonFor(start)}));
    form->addRow(tr("Repeats"), sideBySide({m_repeats, new QLabel(tr("Warm-up")), m_warmUp}));
    form->addRow(tr("Plot"), sideBySide({m_plotted, buttonFor(m_export)}));
    form->addRow(m_status);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(form);
    column->addWidget(m_chart, 1);

    connect(m_target, &QComboBox::currentIndexChanged, this, &SweepPanel::suggestValues);
    connect(m_values, &QLineEdit::returnPressed, start, &QAction::trigger);
    connect(m_plotted, &QComboBox::currentIndexChanged, m_chart, &ChartView::replotSoon);
    connect(&workspace.document, &Document::changed, this, &SweepPanel::listTargets);
}

std::string SweepPanel::quantity() const
{
    return m_plotted->currentIndex() > 0 ? m_plotted->currentText().toStdString() : std::string();
}

Plot SweepPanel::plot() const
{
    return [points = m_points, plotted = quantity()](ChartGrid& grid) { plotSweep(grid, points, plotted); };
}

void SweepPanel::listTargets()
{
    decltype(m_listedSteps) steps;
    for (const Step& step : m_workspace.document.project().steps) {
        steps.emplace_back(step.name, step.type);
    }
    if (std::exchange(m_listedSteps, steps) == steps) {
        return;
    }
    const QString chosen = m_target->currentText();
    const QSignalBlocker quiet(m_target);
    m_target->clear();
    for (const Parameter& setting : launchSettings()) {
        m_target->addItem(QString::fromStdString(setting.key));
    }
    for (const auto& [name, type] : steps) {
        for (const Parameter& parameter : type->parameters) {
            m_target->addItem(QString::fromStdString(name + "." + parameter.key));
        }
    }
    m_target->setCurrentText(chosen);
    if (m_target->currentText() != chosen) {
        suggestValues();
    }
}

void SweepPanel::suggestValues()
{
    const std::string target = m_target->currentText().toStdString();
    const size_t dot = target.rfind('.');
    std::string values;
    if (dot == std::string::npos) {
        const Interval range = findParameter(launchSettings(), target).range;
        values = toText(std::vector{range.low}) + ":" + toText(std::vector{range.high}) + ":x2";
    } else if (const Step* step = m_workspace.document.project().step(target.substr(0, dot))) {
        const Parameter& parameter = findParameter(step->type->parameters, target.substr(dot + 1));
        values = suggestionFor(parameter, parameter.valueIn(step->values));
    }
    m_values->setText(QString::fromStdString(values));
}

void SweepPanel::run()
{
    if (m_target->count() == 0) {
        m_status->setText(tr("Add a step first."));
        return;
    }
    const SweepPlan plan{
        {(m_target->currentText() + '=' + m_values->text()).toStdString()}, m_warmUp->value(), m_repeats->value()};
    const DeviceChoice choice = m_workspace.results.deviceChoice();
    m_workspace.jobs.start(
        tr("Sweeping %1").arg(m_target->currentText()),
        [this, plan, choice, project = m_workspace.snapshot()](const Progress& progress) -> std::function<void()> {
            try {
                const std::unique_ptr<Device> device = openDevice(choice);
                return [this, name = device->name(), points = runSweep(project, *device, plan, progress)] {
                    present(points, QString::fromStdString(name));
                };
            } catch (const Error& error) {
                return [this, reason = QString(error.what())] { m_status->setText(tr("Not run. %1").arg(reason)); };
            }
        });
}

void SweepPanel::present(std::vector<SweepPoint> points, const QString& device)
{
    m_points = std::move(points);
    const QString plotted = m_plotted->currentText();
    m_plotted->clear();
    m_plotted->addItem(tr("Median time"));
    for (const auto& [name, value] : m_points.front().quantities) {
        m_plotted->addItem(QString::fromStdString(name));
    }
    m_plotted->setCurrentText(plotted);
    const auto total = [](const SweepPoint& point) { return point.kernels.back().medianMilliseconds; };
    const SweepPoint& fastest = *std::ranges::min_element(m_points, {}, total);
    m_status->setText(tr("The fastest on %1 is %2, with %3 ms of kernels.")
                          .arg(device, QString::fromStdString(fastest.assignments.front().text()),
                               QString::number(total(fastest), 'g', 4)));
    m_export->setEnabled(true);
    m_chart->replotSoon();
}

void SweepPanel::exportReport()
{
    const Table table = sweepTable(m_points, quantity().empty() ? std::vector<std::string>() : std::vector{quantity()});
    ExportActions::askAndWrite(m_workspace, tr("Export Sweep"), {{"CSV", {"csv"}}}, "sweep",
                               std::bind_front(writeFile, table));
}

} // namespace warpbench
