#include "widgets/read_options_dialog.h"

#include "core/tabulate.h"
#include "core/text.h"
#include "io/files.h"
#include "widgets/background_jobs.h"
#include "widgets/parameter_form.h"
#include "widgets/plain_label.h"
#include "widgets/summary.h"
#include "widgets/table_view.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace warpbench {

ReadOptionsDialog::ReadOptionsDialog(std::filesystem::path file, Values options, QWidget* parent)
    : QDialog(parent),
      m_file(std::move(file)),
      m_options(std::move(options)),
      m_form(new ParameterForm(readParameters(m_file), DataScale::of(nullptr, nullptr))),
      m_table(new TableView),
      m_outcome(plainLabel("note")),
      m_jobs(new BackgroundJobs)
{
    setWindowTitle(tr("Read %1").arg(QString::fromStdString(m_file.filename())));
    resize(900, 460);
    m_form->setMinimumWidth(280);
    m_form->setValues(m_options);
    m_outcome->setObjectName("outcome");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_form, 0, 0, Qt::AlignTop);
    grid->addWidget(m_table, 0, 1);
    grid->addWidget(m_outcome, 1, 0, 1, 2);
    grid->addWidget(m_jobs, 2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setColumnStretch(1, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &ParameterForm::edited, this, [this](const Parameter& parameter, const Value& value) {
        m_options[parameter.key] = value;
        m_form->setValues(m_options);
        preview();
    });
    const auto showFault = [this](const QString& message) { showOutcome(message, false); };
    connect(m_form, &ParameterForm::rejected, this, showFault);
    connect(m_jobs, &BackgroundJobs::failed, this, showFault);
    preview();
}

void ReadOptionsDialog::preview()
{
    m_jobs->cancel();
    m_jobs->start(tr("Reading"), [this, file = m_file, options = m_options](const Progress& /*progress*/) {
        constexpr size_t previewRows = 200;
        return [this, loaded = previewFile(file, options, previewRows)] {
            const auto* table = std::get_if<Table>(&loaded.data);
            std::vector<std::string> lines = loaded.warnings;
            if (table != nullptr) {
                const auto numeric = std::ranges::count_if(table->columns, &Column::isNumeric);
                lines.push_back(tr("%Ln column(s), %L1 numeric", nullptr, static_cast<int>(table->columns.size()))
                                    .arg(numeric)
                                    .toStdString());
            } else {
                lines.push_back(Summary::of(loaded.data).toStdString());
            }
            showOutcome(QString::fromStdString(joined(lines, "\n")), true);
            m_table->setTable(tableOf(loaded.data));
        };
    });
}

void ReadOptionsDialog::showOutcome(const QString& message, bool readable)
{
    m_table->setTable({});
    m_outcome->setText(message);
    m_outcome->setProperty("role", readable ? "note" : "error");
    m_outcome->style()->polish(m_outcome);
    m_open->setEnabled(readable);
}

} // namespace warpbench
