#include "widgets/value_editor.h"

#include "core/error.h"
#include "widgets/number_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyle>
#include <QVBoxLayout>

namespace warpbench {
namespace {

void markInvalid(QLineEdit& field, bool invalid)
{
    if (field.property("invalid").toBool() != invalid) {
        field.setProperty("invalid", invalid);
        field.style()->polish(&field);
    }
}

} // namespace

ValueEditor::ValueEditor(Parameter parameter, const DataScale& scale, QWidget* parent)
    : QWidget(parent), m_parameter(std::move(parameter))
{
    setObjectName(QString::fromStdString(m_parameter.key));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    if (!m_parameter.words.empty()) {
        addWords();
    } else if (m_parameter.numbers == 0) {
        m_text = new QLineEdit;
        m_text->setAccessibleName(QString::fromStdString(m_parameter.label));
        column->addWidget(m_text);
        acceptTyping(*m_text, [this](const std::string& text) { return m_parameter.parse(text); });
    }
    for (int index = 0; index < m_parameter.numbers; ++index) {
        addNumber(index, sliderSpanOf(m_parameter, index, scale));
    }
}

void ValueEditor::addWords()
{
    m_words = new QComboBox;
    m_words->setAccessibleName(QString::fromStdString(m_parameter.label));
    for (const std::string& word : m_parameter.words) {
        m_words->addItem(QString::fromStdString(word));
    }
    if (m_parameter.numbers > 0) {
        m_words->addItem(tr("custom"));
    }
    layout()->addWidget(m_words);
    connect(m_words, &QComboBox::currentIndexChanged, this, [this](int index) {
        Q_EMIT edited(index < std::ssize(m_parameter.words) ? Value(m_parameter.words[index]) : Value(m_numbers));
        Q_EMIT finished();
    });
}

void ValueEditor::addNumber(int index, const SliderSpan& span)
{
    auto* editor = new NumberEditor(QString::fromStdString(m_parameter.label), span);
    m_numberEditors.push_back(editor);
    m_numbers.push_back(span.suggestion);
    layout()->addWidget(editor);
    connect(editor, &NumberEditor::slid, this,
            [this, index](double number) { Q_EMIT edited(withNumber(index, number)); });
    connect(editor, &NumberEditor::released, this, &ValueEditor::finished);
    acceptTyping(editor->field(), [this, index](const std::string& text) {
        Parameter oneNumber = m_parameter;
        oneNumber.numbers = 1;
        const Value typed = oneNumber.parse(text);
        const auto* number = std::get_if<std::vector<double>>(&typed);
        return number != nullptr ? withNumber(index, number->front()) : typed;
    });
}

void ValueEditor::acceptTyping(QLineEdit& field, const std::function<Value(const std::string&)>& read)
{
    connect(&field, &QLineEdit::editingFinished, this, [this, &field, read] {
        try {
            Q_EMIT edited(read(field.text().toStdString()));
            Q_EMIT finished();
            markInvalid(field, false);
        } catch (const Error& error) {
            markInvalid(field, true);
            Q_EMIT rejected(error.what());
        }
    });
}

Value ValueEditor::withNumber(int index, double number)
{
    m_numbers[index] = number;
    return m_numbers;
}

void ValueEditor::setValue(const Value& value)
{
    if (std::exchange(m_value, value) == value) {
        return;
    }
    const auto* numbers = std::get_if<std::vector<double>>(&value);
    if (numbers != nullptr) {
        m_numbers = *numbers;
    }
    for (size_t index = 0; index < m_numberEditors.size(); ++index) {
        m_numberEditors[index]->setVisible(numbers != nullptr);
        m_numberEditors[index]->setNumber(m_numbers[index]);
        markInvalid(m_numberEditors[index]->field(), false);
    }
    if (m_words != nullptr) {
        const QSignalBlocker quiet(m_words);
        const auto word = std::ranges::find(m_parameter.words, toText(value));
        m_words->setCurrentIndex(static_cast<int>(word - m_parameter.words.begin()));
    }
    if (m_text != nullptr) {
        m_text->setText(QString::fromStdString(toText(value)));
    }
}

} // namespace warpbench
