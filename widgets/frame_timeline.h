#pragma once

#include "project/frame.h"

#include <QWidget>

namespace warpbench {

// One frame's work against time, with a lane each for computing, transfers and drawing.
class FrameTimeline : public QWidget {
    Q_OBJECT

public:
    explicit FrameTimeline(QWidget* parent = nullptr);

    void setTimes(std::vector<StepTime> times);
    const std::vector<StepTime>& times() const { return m_times; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF laneOf(Activity activity) const;
    QRectF barOf(const StepTime& time) const;

    std::vector<StepTime> m_times;
    QStringList m_laneNames;
    double m_start = 0;
    double m_length = 0;
};

} // namespace warpbench
