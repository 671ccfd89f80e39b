#include "app/window/export_dialog.h"

#include "widgets/languages.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace warpbench {
namespace {

constexpr const char* supersamplingKey = "export/supersampling";
constexpr const char* backgroundKey = "export/background";

QWidget* pairOf(QWidget* first, const QString& between, QWidget* second)
{
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    return both;
}

} // namespace

template <class Control>
Control* ExportDialog::control(const char* name, const QString& spoken)
{
    auto* made = new Control(this);
    made->setObjectName(name);
    made->setAccessibleName(spoken);
    return made;
}

ExportDialog::ExportDialog(const QString& title, const QSize& size, bool traced, QWidget& parent)
    : QDialog(&parent),
      m_form(new QFormLayout),
      m_preset(control<QComboBox>("exportPreset", tr("Size"))),
      m_width(control<QSpinBox>("exportWidth", tr("Width in pixels"))),
      m_height(control<QSpinBox>("exportHeight", tr("Height in pixels"))),
      m_supersampling(control<QComboBox>("exportSupersampling", tr("Supersampling"))),
      m_background(control<QComboBox>("exportBackground", tr("Background"))),
      m_note(control<QLabel>("exportNote", tr("What will be written")))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_preset->addItem(tr("Present size"), size);
    m_preset->addItem(tr("Twice as large"), 2 * size);
    m_preset->addItem(tr("Four times as large"), 4 * size);
    m_preset->addItem(tr("Full HD"), QSize(1920, 1080));
    m_preset->addItem(tr("4K"), QSize(3840, 2160));
    m_preset->addItem(tr("8K"), QSize(7680, 4320));
    m_preset->setPlaceholderText(tr("Custom"));
    const auto usePreset = [this] {
        const QSize chosen = m_preset->currentData().toSize();
        m_width->setValue(chosen.width());
        m_height->setValue(chosen.height());
    };
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(PictureSettings::shortestSide, PictureSettings::longestSide);
        connect(side, &QSpinBox::valueChanged, this,
                [this] { m_preset->setCurrentIndex(m_preset->findData(QSize(m_width->value(), m_height->value()))); });
    }
    m_preset->setCurrentIndex(0);
    usePreset();
    connect(m_preset, &QComboBox::activated, this, usePreset);

    m_supersampling->addItem(tr("Off"));
    for (int side = 2; side <= PictureSettings::mostSupersampling; ++side) {
        m_supersampling->addItem(tr("%1 × %1 samples a pixel").arg(side));
    }
    m_background->addItems({tr("As in the view"), tr("Transparent"), tr("White"), tr("Black")});
    const auto recall = [](QComboBox* box, const char* key, int usual) {
        box->setCurrentIndex(std::clamp(QSettings().value(key, usual).toInt(), 0, box->count() - 1));
    };
    recall(m_supersampling, supersamplingKey, PictureSettings().supersampling - 1);
    recall(m_background, backgroundKey, 0);

    m_form->addRow(tr("&Size"), m_preset);
    m_form->addRow(tr("Pixels"), pairOf(m_width, "×", m_height));
    m_form->addRow(tr("S&upersampling"), m_supersampling);
    m_form->addRow(tr("&Background"), m_background);
    m_form->setRowVisible(m_supersampling, !traced);
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setProperty("role", "note");
    m_note->setText(tr("It is ray traced with the samples that its step sets."));
    m_note->setVisible(traced);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("acceptExport");
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        QSettings().setValue(supersamplingKey, m_supersampling->currentIndex());
        QSettings().setValue(backgroundKey, m_background->currentIndex());
        accept();
    });
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(380);
    column->addLayout(m_form);
    column->addWidget(m_note);
    column->addSpacing(6);
    column->addWidget(buttons);
    QWidget::setTabOrder({m_preset, m_width, m_height, m_supersampling, m_background});
}

void ExportDialog::askForView(const ViewState& views)
{
    if (views.others.empty()) {
        return;
    }
    m_view = control<QComboBox>("exportedView", tr("View"));
    m_view->addItem(tr("Main view: %1").arg(views.shown.c_str()), 1);
    for (int index = 0; index < std::ssize(views.others); ++index) {
        if (const std::string& shown = views.others[index].shown; !shown.empty()) {
            m_view->addItem(tr("Other view: %1").arg(shown.c_str()), index + 2);
        }
    }
    m_form->insertRow(0, tr("&View"), m_view);
    QWidget::setTabOrder({m_view, m_preset, m_width, m_height, m_supersampling, m_background});
    // Only the main view is ever ray traced.
    connect(m_view, &QComboBox::currentIndexChanged, this,
            [this, traced = !m_form->isRowVisible(m_supersampling)](int index) {
                m_form->setRowVisible(m_supersampling, !traced || index > 0);
                m_note->setVisible(m_motion != nullptr || (traced && index == 0));
            });
}

void ExportDialog::askForMotion(const Project& project, const std::string& selected)
{
    m_project = project;
    m_motion = control<QComboBox>("exportMotion", tr("What moves"));
    m_from = control<QLineEdit>("exportFrom", tr("First value"));
    m_to = control<QLineEdit>("exportTo", tr("Last value"));
    m_frames = control<QSpinBox>("exportFrames", tr("Frames"));
    m_format = control<QComboBox>("exportFormat", tr("Format"));
    m_rate = control<QSpinBox>("exportRate", tr("Frames a second"));

    m_motion->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_motion->addItem(tr("Turntable: the camera goes once round"));
    for (const Step& step : project.steps) {
        for (const Parameter& parameter : step.type->parameters) {
            if (parameter.numbers > 0) {
                m_motion->addItem(tr("%1: %2").arg(QString::fromStdString(step.name), translatedText(parameter.label)),
                                  QString::fromStdString(step.name + "." + parameter.key));
                if (step.name == selected && !step.type->usesViewpoint && m_motion->currentIndex() == 0) {
                    m_motion->setCurrentIndex(m_motion->count() - 1);
                }
            }
        }
    }
    m_frames->setRange(2, Shot::mostFrames);
    m_frames->setValue(120);
    m_format->addItems({tr("Numbered PNGs"), tr("MP4 movie")});
    m_rate->setRange(1, Shot::mostFramesPerSecond);
    m_rate->setValue(Shot().framesPerSecond);

    m_form->insertRow(0, tr("&Motion"), m_motion);
    m_form->insertRow(1, tr("From"), pairOf(m_from, tr("to"), m_to));
    m_form->insertRow(2, tr("F&rames"), m_frames);
    m_form->insertRow(3, tr("F&ormat"), m_format);
    m_form->insertRow(4, tr("Frames &a second"), m_rate);
    QWidget::setTabOrder({m_motion, m_from, m_to, m_frames, m_format, m_rate, m_view, m_preset, m_width, m_height,
                          m_supersampling, m_background});
    m_motion->setFocus();
    m_note->show();

    connect(m_motion, &QComboBox::currentIndexChanged, this, &ExportDialog::offerRange);
    for (const QLineEdit* end : {m_from, m_to}) {
        connect(end, &QLineEdit::textChanged, this, &ExportDialog::review);
    }
    for (const QSpinBox* count : {m_frames, m_rate}) {
        connect(count, &QSpinBox::valueChanged, this, &ExportDialog::review);
    }
    for (const QComboBox* choice : {m_format, m_background}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::review);
    }
    offerRange();
}

// Up to the present value, from zero or else from the default.
void ExportDialog::offerRange()
{
    const std::string target = m_motion->currentData().toString().toStdString();
    m_form->setRowVisible(m_from->parentWidget(), !target.empty());
    if (!target.empty()) {
        const size_t dot = target.rfind('.');
        const Step& step = *m_project.step(target.substr(0, dot));
        const Parameter& parameter = findParameter(step.type->parameters, target.substr(dot + 1));
        const auto* now = std::get_if<std::vector<double>>(&parameter.valueIn(step.values));
        const bool startsAtZero = parameter.numbers == 1 && parameter.range.low <= 0;
        m_from->setText(startsAtZero ? "0" : QString::fromStdString(toText(parameter.defaultValue)));
        m_to->setText(now != nullptr ? QString::fromStdString(toText(*now)) : QString());
    }
    review();
}

void ExportDialog::review()
{
    m_form->setRowVisible(m_rate, wantsMovie());
    m_accept->setEnabled(false);
    try {
        const std::vector<std::vector<Assignment>> frames = framesOf(m_project, shot());
        const auto count = static_cast<double>(frames.size());
        if (!frames.front().empty() && frames.front() == frames.back()) {
            m_note->setText(tr("Give two different values, or nothing will move."));
        } else if (wantsMovie() && picture().background == Background::Transparent) {
            m_note->setText(tr("MP4 has no transparency. Choose another background, or numbered PNGs."));
        } else {
            m_note->setText(wantsMovie() ? tr("A movie of %1 s.").arg(count / m_rate->value(), 0, 'f', 1)
                                         : tr("%1 files, numbered from 0001.").arg(frames.size()));
            m_accept->setEnabled(true);
        }
    } catch (const Error& error) {
        m_note->setText(error.what());
    }
}

PictureSettings ExportDialog::picture() const
{
    return {glm::ivec2(m_width->value(), m_height->value()), m_supersampling->currentIndex() + 1,
            static_cast<Background>(m_background->currentIndex())};
}

Shot ExportDialog::shot() const
{
    Shot shot{.view = m_view != nullptr ? m_view->currentData().toInt() : 1};
    if (m_motion == nullptr) {
        return shot;
    }
    shot.framesPerSecond = m_rate->value();
    if (m_motion->currentIndex() == 0) {
        shot.turntable = m_frames->value();
    } else {
        shot.varied = {QString("%1=%2:%3/%4")
                           .arg(m_motion->currentData().toString(), m_from->text().trimmed(), m_to->text().trimmed(),
                                QString::number(m_frames->value()))
                           .toStdString()};
    }
    return shot;
}

bool ExportDialog::wantsMovie() const
{
    return m_format != nullptr && m_format->currentIndex() == 1;
}

} // namespace warpbench
