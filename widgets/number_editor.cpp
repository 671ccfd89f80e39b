#include "widgets/number_editor.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QWheelEvent>

namespace warpbench {
namespace {

// Scrolling the form must not change the values that pass under the pointer.
class Slider : public QSlider {
public:
    explicit Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (hasFocus()) {
            QSlider::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

} // namespace

NumberEditor::NumberEditor(const QString& name, const SliderSpan& span, QWidget* parent)
    : QWidget(parent), m_span(span), m_slider(new Slider(this)), m_field(new QLineEdit(this))
{
    m_slider->setRange(0, span.lastPosition());
    m_slider->setPageStep(std::max(span.lastPosition() / 20, 1));
    m_slider->setAccessibleName(name);
    m_field->setAccessibleName(name);
    m_field->setFixedWidth(fontMetrics().horizontalAdvance("-000.0000"));
    m_field->setAlignment(Qt::AlignRight);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_slider, 1);
    row->addWidget(m_field);
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) { Q_EMIT slid(m_span.numberAt(position)); });
    connect(m_slider, &QSlider::sliderReleased, this, &NumberEditor::released);
}

void NumberEditor::setInterval(const Interval& interval)
{
    if (interval.low != m_span.interval.low || interval.high != m_span.interval.high) {
        const QSignalBlocker quiet(m_slider);
        m_span.interval = interval;
        m_slider->setRange(0, m_span.lastPosition());
        m_slider->setValue(m_span.positionOf(m_field->text().toDouble()));
    }
}

void NumberEditor::setNumber(double number)
{
    // Several positions may stand for one whole number, and the handle should stay on the one it is at.
    if (m_span.numberAt(m_slider->value()) != number) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(m_span.positionOf(number));
    }
    m_field->setText(QString::fromStdString(toText(std::vector{number})));
    m_field->setCursorPosition(0);
}

} // namespace warpbench
