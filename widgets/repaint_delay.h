#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace warpbench {

class LiveResults;

// Holds a window's repaint back for a moment while a result is on its way. A slider and its effect then reach the
// screen together, where the slider's own repaint would keep the effect waiting for a whole frame.
class RepaintDelay : public QObject {
public:
    RepaintDelay(QWidget& window, const LiveResults& results);
    ~RepaintDelay() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void release();

    QPointer<QWidget> m_window;
    const LiveResults& m_results;
    QTimer m_patience;
    bool m_holding = false;
    bool m_released = false; // the next repaint goes ahead
};

} // namespace warpbench
