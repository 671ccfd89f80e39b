#include "app/window/compare_panel.h"

#include "app/window/action_button.h"
#include "app/window/actions.h"
#include "app/window/file_dialogs.h"
#include "core/text.h"
#include "project/comparison_report.h"
#include "widgets/deform_handles.h"
#include "widgets/plain_label.h"
#include "widgets/report_table.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

#include <cmath>

namespace warpbench {
namespace {

using Verdict = Comparison::Verdict;

QString numberText(double number, int digits)
{
    return std::isinf(number) ? "∞" : (std::isnan(number) ? "–" : QString::number(number, 'g', digits));
}

bool sameWork(const Project& first, const Project& second)
{
    return first.datasets == second.datasets && first.steps == second.steps;
}

} // namespace

ComparePanel::ComparePanel(const Workspace& workspace, DeformHandles& marks)
    : m_workspace(workspace),
      m_marks(marks),
      m_tolerance(new QLineEdit("0")),
      m_toleranceKind(new QComboBox),
      m_table(new ReportTable(
          {tr("Step"), tr("Result"), tr("Values"), tr("Differing"), tr("Absolute"), tr("Relative"), tr("ULP")}, 2)),
      m_status(plainLabel("")),
      m_worst(newAction(this, {"goToWorst", tr("Go to Worst")}, [this] { goToWorst(); })),
      m_difference(newAction(this, {"showDifference", tr("Show Difference")}, [this] { showCurrent(); })),
      m_export(newAction(this, {"exportComparison", tr("Export…")},
                         [this] { Q_EMIT exportRequested(reportOf(m_comparison)); }))
{
    setObjectName("comparePanel");
    QAction* backEnds = newAction(this, {"compareBackEnds", tr("CPU against CUDA")}, [this] { compareBackEnds(); });
    QAction* file = newAction(this, {"compareWithFile", tr("Against File…")}, [this] { compareWithFile(); });
    QAction* folder = newAction(this, {"compareWithFolder", tr("Against Folder…")}, [this] { compareWithFolder(); });
    backEnds->setToolTip(tr("Run every step on both back ends"));
    file->setToolTip(tr("Compare the selected item with a saved result, or with a file that your own program wrote"));
    folder->setToolTip(tr("Compare every step with the file of its name in a folder"));
    m_difference->setCheckable(true);
    m_tolerance->setObjectName("tolerance");
    m_tolerance->setAccessibleName(tr("Tolerance"));
    m_tolerance->setMaximumWidth(9 * fontMetrics().averageCharWidth());
    m_toleranceKind->setObjectName("toleranceKind");
    m_toleranceKind->setAccessibleName(tr("Kind of tolerance"));
    m_toleranceKind->addItems({tr("absolute"), tr("relative"), tr("ULP")});
    m_table->setObjectName("compareTable");
    m_table->setAccessibleName(tr("Comparison of each step, with its largest errors"));
    m_status->setObjectName("compareStatus");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* head = new QHBoxLayout;
    for (QAction* action : {backEnds, file, folder}) {
        head->addWidget(buttonFor(action));
    }
    head->addStretch();
    head->addWidget(new QLabel(tr("Tolerance")));
    head->addWidget(m_tolerance);
    head->addWidget(m_toleranceKind);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttonFor(m_worst));
    foot->addWidget(buttonFor(m_difference));
    foot->addWidget(buttonFor(m_export));
    for (QHBoxLayout* row : {head, foot}) {
        row->setContentsMargins(8, 2, 8, 2);
        row->setSpacing(6);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_table, 1);
    column->addLayout(foot);

    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ComparePanel::showCurrent);
    connect(m_table, &QTableWidget::itemActivated, m_worst, &QAction::trigger);
    connect(&workspace.document, &Document::selectionChanged, this, [this] {
        if (current() != nullptr && current()->first != m_workspace.document.selection()) {
            m_difference->setChecked(false);
            showCurrent();
        }
    });
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!m_comparison.steps.empty() && !sameWork(m_compared, m_workspace.document.project())) {
            present({}, tr("Not run since the project changed."));
        }
    });
    present({}, tr("Not run. Choose above what to compare."));
}

void ComparePanel::compareBackEnds()
{
    start(tr("CPU against CUDA"), {}, [](const Project& project, const Tolerance& tolerance, const Progress& progress) {
        const std::unique_ptr<Device> cuda = openDevice(DeviceChoice::Cuda);
        return compareDevices(project, *openDevice(DeviceChoice::Cpu), *cuda, progress, tolerance);
    });
}

void ComparePanel::compareWithFile()
{
    const std::string item = m_workspace.document.selection();
    if (item.empty()) {
        present({}, tr("Not run. Select the item to compare first."));
        return;
    }
    const QString title = tr("Compare %1 Against").arg(QString::fromStdString(item));
    FileDialogs::askToOpen(m_workspace.window, title, readableFormats(),
                           [this, item](const std::filesystem::path& file) {
                               compareWith(QString::fromStdString(file.filename()), item,
                                           [item, file](const std::string& name, DataKind /*kind*/) {
                                               return name == item ? share(readFile(file).data) : nullptr;
                                           });
                           });
}

void ComparePanel::compareWithFolder()
{
    FileDialogs::askForFolder(
        m_workspace.window, tr("Compare Against Saved Results"), [this](const std::filesystem::path& folder) {
            compareWith(QString::fromStdString(folder.filename()), {},
                        [folder, project = m_workspace.document.project()](const std::string& name, DataKind kind) {
                            const auto file =
                                project.step(name) != nullptr ? savedResult(folder, name, kind) : std::nullopt;
                            return file ? share(readFile(*file).data) : nullptr;
                        });
        });
}

void ComparePanel::compareWith(const QString& source, const std::string& item, const ReferenceReader& read)
{
    const DeviceChoice choice = m_workspace.results.deviceChoice();
    start(tr("against %1").arg(source), item,
          [=](const Project& project, const Tolerance& tolerance, const Progress& progress) {
              ProjectComparison comparison = compareWithFiles(project, *openDevice(choice), read, progress, tolerance);
              std::erase_if(comparison.steps,
                            [&item](const auto& step) { return !item.empty() && step.first != item; });
              return comparison;
          });
}

void ComparePanel::start(const QString& source, const std::string& item, const Work& work)
{
    bool valid = false;
    const double amount = m_tolerance->text().replace(',', '.').toDouble(&valid);
    if (!valid || !(amount >= 0)) {
        present({}, tr("Not run. The tolerance takes a number from 0 up."));
        return;
    }
    Tolerance tolerance;
    *std::array{&tolerance.absolute, &tolerance.relative, &tolerance.ulps}.at(m_toleranceKind->currentIndex()) = amount;
    present({}, tr("Not run to its end yet."));
    const Project project = m_workspace.snapshot();
    m_workspace.jobs.start(tr("Comparing"), [=, this](const Progress& progress) -> std::function<void()> {
        try {
            return [=, this, comparison = work(item.empty() ? project : project.upTo(item), tolerance, progress)] {
                if (!sameWork(project, m_workspace.document.project())) {
                    present({}, tr("Not run since the project changed."));
                } else if (!comparison.ran()) {
                    present(comparison, tr("Not run. There is nothing to compare."));
                } else {
                    present(comparison, (comparison.passed() ? tr("Passed: %1.") : tr("Different: %1.")).arg(source));
                }
            };
        } catch (const Error& error) {
            return [this, reason = QString(error.what())] { present({}, tr("Not run. %1").arg(reason)); };
        }
    });
}

void ComparePanel::present(ProjectComparison comparison, const QString& status)
{
    m_table->clearSelection();
    m_comparison = std::move(comparison);
    m_compared = m_comparison.steps.empty() ? Project() : m_workspace.document.project();
    const QStringList verdicts = {tr("not run"), tr("identical"), tr("within tolerance"), tr("different")};
    QList<QStringList> rows;
    for (const auto& [name, result] : m_comparison.steps) {
        QStringList& row =
            rows.emplace_back(QStringList{QString::fromStdString(name), verdicts[static_cast<int>(result.verdict)]});
        if (result.verdict != Verdict::NotRun) {
            row << locale().toString(qulonglong{result.elements}) << locale().toString(qulonglong{result.differing})
                << numberText(result.absolute, 3) << numberText(result.relative, 3) << numberText(result.ulps, 6);
        }
    }
    m_table->setRows(rows);
    m_export->setEnabled(!rows.empty());
    m_status->setProperty("outcome", status);
    for (int row = static_cast<int>(rows.size()) - 1; row >= 0; --row) {
        const Comparison& result = m_comparison.steps[row].second;
        m_table->setRowTip(row, QString::fromStdString(joined(result.notes, "\n")));
        m_table->item(row, 1)->setIcon(result.verdict == Verdict::Different ? iconNamed("error") : QIcon());
        if (result.verdict == Verdict::Different || rows.size() == 1) {
            m_table->selectRow(row);
        }
    }
    m_table->resizeColumnsToContents();
    showCurrent();
}

const std::pair<std::string, Comparison>* ComparePanel::current() const
{
    const QModelIndexList selected = m_table->selectionModel()->selectedRows();
    return selected.empty() || selected.front().row() >= std::ssize(m_comparison.steps)
               ? nullptr
               : &m_comparison.steps[selected.front().row()];
}

void ComparePanel::showCurrent()
{
    const Comparison result = current() != nullptr ? current()->second : Comparison();
    QStringList status{m_status->property("outcome").toString()};
    if (const auto& worst = result.worst) {
        const QString place =
            worst->pixel ? tr("pixel %1, %2").arg(worst->pixel->x).arg(worst->pixel->y) : tr("row %1").arg(worst->row);
        status << tr("The worst is %1 in %2: %3 against %4.")
                      .arg(QString::fromStdString(worst->column), place, numberText(worst->expected, 9),
                           numberText(worst->actual, 9));
    }
    if (!result.notes.empty()) {
        status << tr("Note: %1.").arg(QString::fromStdString(joined(result.notes, "; ")));
    }
    m_status->setText(status.join(' '));
    m_worst->setEnabled(result.worst.has_value());
    m_difference->setEnabled(result.difference && isSpatial(kindOf(*result.difference)));
    m_difference->setChecked(m_difference->isChecked() && m_difference->isEnabled());
    if (m_difference->isChecked()) {
        m_workspace.document.select(current()->first);
    }
    m_workspace.view.setSubstitute(m_difference->isChecked() ? result.difference : nullptr);
    m_marks.setMark(m_difference->isChecked() && result.worst ? result.worst->position : std::nullopt);
}

void ComparePanel::goToWorst()
{
    const std::optional<WorstElement> worst = current() != nullptr ? current()->second.worst : std::nullopt;
    if (!worst) {
        return;
    }
    m_workspace.document.select(current()->first);
    m_difference->setChecked(true);
    showCurrent();
    if (worst->position) {
        // From outside, so that the rest of the data is least likely to hide it.
        const Box bounds = m_workspace.view.scene().bounds();
        Camera camera = m_workspace.view.scene().camera();
        const double size = glm::length(bounds.size());
        DVec3 back = glm::normalize(camera.position - camera.focus);
        back *= glm::dot(back, *worst->position - bounds.center()) < 0 ? -1 : 1;
        camera.focus = *worst->position;
        camera.position = camera.focus + back * (size > 0 ? size / 2 : 1);
        m_workspace.view.setCamera(camera);
    }
    if (worst->isTableRow) {
        Q_EMIT rowWanted(static_cast<int>(worst->row));
    }
}

} // namespace warpbench
