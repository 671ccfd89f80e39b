#include "widgets/value_editor.h"

#include "core/error.h"
#include "core/text.h"
#include "widgets/application.h"
#include "widgets/languages.h"
#include "widgets/number_editor.h"

#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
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

QColor colorOf(const std::vector<double>& shares)
{
    return QColor::fromRgbF(static_cast<float>(shares[0]), static_cast<float>(shares[1]),
                            static_cast<float>(shares[2]));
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
        m_text = new QLineEdit(this);
        m_text->setAccessibleName(translatedText(m_parameter.label));
        if (m_parameter.role == Parameter::Role::Columns) {
            m_text->setPlaceholderText(tr("all numeric"));
        }
        column->addWidget(m_text);
        acceptTyping(*m_text, [this](const std::string& text) { return m_parameter.parse(text); });
        if (m_parameter.role != Parameter::Role::Plain && !scale.columns.empty()) {
            addColumnMenu(scale.columns);
        }
    }
    if (m_parameter.role == Parameter::Role::Color && m_parameter.range.high == 1) {
        addSwatch();
    }
    for (int index = 0; index < m_parameter.numbers; ++index) {
        addNumber(index, sliderSpanOf(m_parameter, index, scale));
    }
}

void ValueEditor::addWords()
{
    m_words = new QComboBox(this);
    // Or its longest word would widen the panel.
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_words->setAccessibleName(translatedText(m_parameter.label));
    for (const std::string& word : m_parameter.words) {
        m_words->addItem(translatedWord(m_parameter, word));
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

void ValueEditor::addColumnMenu(const std::vector<std::string>& columns)
{
    QAction* opener = m_text->addAction(iconNamed("list"), QLineEdit::TrailingPosition);
    opener->setText(tr("Choose a column"));
    const bool several = m_parameter.role == Parameter::Role::Columns;
    connect(opener, &QAction::triggered, this, [this, columns, several] {
        // More could not be found in a menu, and can still be typed.
        constexpr size_t mostListed = 1000;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setStyleSheet("menu-scrollable: 1");
        const std::string typed = m_text->text().toStdString();
        const std::vector<std::string> chosen = several ? split(typed, ',') : std::vector{typed};
        for (const std::string& name : std::span(columns).first(std::min(columns.size(), mostListed))) {
            QAction* action = menu->addAction(QString::fromStdString(name).replace("&", "&&"));
            action->setCheckable(true);
            action->setChecked(std::ranges::find(chosen, name) != chosen.end());
            connect(action, &QAction::triggered, this,
                    [this, name, names = several ? chosen : std::vector<std::string>()]() mutable {
                        if (std::erase(names, name) == 0) {
                            names.push_back(name);
                        }
                        Q_EMIT edited(joined(names, ","));
                        Q_EMIT finished();
                    });
        }
        menu->popup(m_text->mapToGlobal(m_text->rect().bottomLeft()));
    });
}

void ValueEditor::addSwatch()
{
    m_swatch = new QPushButton(this);
    m_swatch->setObjectName("swatch");
    m_swatch->setAccessibleName(tr("Pick a colour"));
    m_swatch->setToolTip(m_swatch->accessibleName());
    m_swatch->setFixedHeight(fontMetrics().height());
    layout()->addWidget(m_swatch);
    connect(m_swatch, &QPushButton::clicked, this, [this] {
        auto* dialog = new QColorDialog(colorOf(m_numbers), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::currentColorChanged, this, [this](const QColor& color) {
            const auto share = [](int level) { return std::round(level / 0.255) / 1000; };
            Q_EMIT edited(std::vector{share(color.red()), share(color.green()), share(color.blue())});
        });
        connect(dialog, &QDialog::finished, this, [this, before = m_numbers](int result) {
            if (result == QDialog::Rejected) {
                Q_EMIT edited(before);
            }
            Q_EMIT finished();
        });
        dialog->open();
    });
}

void ValueEditor::addNumber(int index, const SliderSpan& span)
{
    auto* editor = new NumberEditor(translatedText(m_parameter.label), span, this);
    m_numberEditors.push_back(editor);
    m_numbers.push_back(span.suggestion);
    layout()->addWidget(editor);
    connect(editor, &NumberEditor::slid, this,
            [this, index](double number) { Q_EMIT edited(withNumber(index, number)); });
    connect(editor, &NumberEditor::released, this, &ValueEditor::finished);
    acceptTyping(editor->field(), [this, index](const std::string& text) {
        Parameter oneNumber = m_parameter;
        oneNumber.numbers = 1;
        oneNumber.role = Parameter::Role::Plain;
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
    if (m_swatch != nullptr) {
        m_swatch->setVisible(numbers != nullptr);
        m_swatch->setStyleSheet(QString("QPushButton#%1 { border: none; border-radius: 3px; background: %2 }")
                                    .arg(m_swatch->objectName(), colorOf(m_numbers).name()));
    }
    if (m_text != nullptr) {
        m_text->setText(QString::fromStdString(toText(value)));
    }
}

} // namespace warpbench
