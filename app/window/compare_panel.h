#pragma once

#include "app/window/workspace.h"
#include "project/compare.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace warpbench {

class DeformHandles;
class ReportTable;

// Compares the project's steps between the back ends or with files, and leads to where they differ.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    ComparePanel(const Workspace& workspace, DeformHandles& marks);

    QSize sizeHint() const override { return {600, 170}; }

Q_SIGNALS:
    void exportRequested(const warpbench::Table& report);
    // Of the selected item's table.
    void rowWanted(int row);

private:
    using Work = std::function<ProjectComparison(const Project&, const Tolerance&, const Progress&)>;

    void compareBackEnds();
    void compareWithFile();
    void compareWithFolder();
    void compareWith(const QString& source, const std::string& item, const ReferenceReader& read);
    void start(const QString& source, const std::string& item, const Work& work);
    void present(ProjectComparison comparison, const QString& status);
    const std::pair<std::string, Comparison>* current() const;
    void showCurrent();
    void goToWorst();

    Workspace m_workspace;
    DeformHandles& m_marks;
    QLineEdit* m_tolerance;
    QComboBox* m_toleranceKind;
    ReportTable* m_table;
    QLabel* m_status;
    QAction* m_worst;
    QAction* m_difference;
    QAction* m_export;
    Project m_compared;
    ProjectComparison m_comparison;
};

} // namespace warpbench
