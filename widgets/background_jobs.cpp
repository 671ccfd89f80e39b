#include "widgets/background_jobs.h"

#include "core/error.h"
#include "widgets/application.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace warpbench {

BackgroundJobs::BackgroundJobs(QWidget* parent) : QWidget(parent), m_label(new QLabel), m_bar(new QProgressBar)
{
    m_label->setTextFormat(Qt::PlainText);
    m_bar->setFixedSize(140, 16);
    m_bar->setAccessibleName(tr("Progress"));
    auto* stop = new QToolButton;
    stop->setObjectName("cancelJobs");
    stop->setIcon(iconNamed("close"));
    stop->setToolTip(tr("Cancel"));
    stop->setAccessibleName(tr("Cancel"));
    stop->setFixedSize(20, 18);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(stop);
    hide();

    m_pool.setMaxThreadCount(1);
    m_refresh.setInterval(50);
    connect(&m_refresh, &QTimer::timeout, this, &BackgroundJobs::showProgress);
    connect(stop, &QToolButton::clicked, this, &BackgroundJobs::cancel);
}

BackgroundJobs::~BackgroundJobs()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundJobs::start(const QString& description, Work work)
{
    start(description, std::move(work), m_stop.get_token());
}

void BackgroundJobs::startLoad(const QString& description, Work work)
{
    const auto load = [this, description, work = std::move(work)](const Progress& progress) {
        return [this, description, take = work(progress), stop = progress.stop] {
            if (stop.stop_requested()) {
                Q_EMIT cancelled(description);
            } else {
                take();
            }
        };
    };
    start(description, load, m_stopLoads.get_token());
}

void BackgroundJobs::start(const QString& description, Work work, const std::stop_token& stop)
{
    m_descriptions.append(description);
    m_refresh.start();
    showProgress();
    const Progress progress{[this](double fraction) { m_fraction = fraction; }, stop};
    m_pool.start([this, description, progress, work = std::move(work)] {
        std::function<void()> conclude;
        try {
            progress.report(0);
            conclude = work(progress);
        } catch (const Cancelled&) {
            conclude = [this, description] { Q_EMIT cancelled(description); };
        } catch (const std::exception& exception) {
            conclude = [this, message = QString::fromUtf8(asError(exception).what())] { Q_EMIT failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, conclude] {
            try {
                conclude();
            } catch (const std::exception& exception) {
                Q_EMIT failed(asError(exception).what());
            }
            m_descriptions.removeFirst();
            showProgress();
            if (isIdle()) {
                m_refresh.stop();
                Q_EMIT becameIdle();
            }
        });
    });
}

void BackgroundJobs::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    cancelLoads();
}

void BackgroundJobs::cancelLoads()
{
    std::exchange(m_stopLoads, {}).request_stop();
}

void BackgroundJobs::showProgress()
{
    setVisible(!isIdle());
    m_label->setText(m_descriptions.value(0));
    m_bar->setValue(static_cast<int>(100 * m_fraction));
}

} // namespace warpbench
