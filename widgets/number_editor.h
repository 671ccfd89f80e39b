#pragma once

#include "widgets/slider_span.h"

#include <QWidget>

class QLineEdit;
class QSlider;

namespace warpbench {

// A slider beside a typed value. The slider spans the usual numbers; typing reaches the rest.
class NumberEditor : public QWidget {
    Q_OBJECT

public:
    NumberEditor(const QString& name, const SliderSpan& span, QWidget* parent = nullptr);

    void setInterval(const Interval& interval);
    void setNumber(double number);
    QLineEdit& field() const { return *m_field; }

Q_SIGNALS:
    void slid(double number);
    void released();

private:
    SliderSpan m_span;
    QSlider* m_slider;
    QLineEdit* m_field;
};

} // namespace warpbench
