#pragma once

#include "core/progress.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <atomic>

class QLabel;
class QProgressBar;

namespace warpbench {

// Runs loads and exports off the interface's thread, in order. As a widget it shows their progress and cancels them.
class BackgroundJobs : public QWidget {
    Q_OBJECT

public:
    // What it returns is called on the interface's thread, unless the job fails.
    using Work = std::function<std::function<void()>(const Progress&)>;

    explicit BackgroundJobs(QWidget* parent = nullptr);
    ~BackgroundJobs() override;

    void start(const QString& description, Work work);
    // For work that is of use only to the project that is open. Once it is cancelled, its result is never taken.
    void startLoad(const QString& description, Work work);
    // These stop the one that runs and those that wait.
    void cancel();
    void cancelLoads();
    bool isIdle() const { return m_descriptions.empty(); }

Q_SIGNALS:
    void failed(const QString& message);
    void cancelled(const QString& description);
    void becameIdle();

private:
    void start(const QString& description, Work work, const std::stop_token& stop);
    void showProgress();

    QLabel* m_label;
    QProgressBar* m_bar;
    QTimer m_refresh;
    QStringList m_descriptions;
    std::atomic<double> m_fraction = 0;
    std::stop_source m_stop;
    std::stop_source m_stopLoads;
    QThreadPool m_pool;
};

} // namespace warpbench
