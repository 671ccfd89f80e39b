#pragma once

#include "core/parameter.h"

#include <QDialog>

#include <filesystem>

class QLabel;
class QPushButton;

namespace warpbench {

class BackgroundJobs;
class ParameterForm;
class TableView;

// How a file is to be read, with a preview that follows the options.
class ReadOptionsDialog : public QDialog {
    Q_OBJECT

public:
    ReadOptionsDialog(std::filesystem::path file, Values options, QWidget* parent = nullptr);

    const Values& options() const { return m_options; }

private:
    void preview();
    void showOutcome(const QString& message, bool readable);

    std::filesystem::path m_file;
    Values m_options;
    ParameterForm* m_form;
    TableView* m_table;
    QLabel* m_outcome;
    QPushButton* m_open;
    BackgroundJobs* m_jobs;
};

} // namespace warpbench
