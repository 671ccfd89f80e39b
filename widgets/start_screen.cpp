#include "widgets/start_screen.h"

#include "widgets/application.h"
#include "widgets/examples.h"
#include "widgets/plain_label.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace warpbench {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr QSize pictureSize(240, 150);
constexpr int padding = 8;

// A title over a note, under a picture where the item has one.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        return index.data(Qt::DecorationRole).isValid() ? pictureSize + QSize(2 * padding, 3 * padding + 4 * line)
                                                        : QSize(0, 2 * padding + 2 * line);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        if (focused || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(focused ? QPen(option.palette.accent().color()) : QPen(Qt::NoPen));
            painter->setBrush(option.palette.button());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), padding, padding);
        }
        QRect text = option.rect.adjusted(padding, padding, -padding, -padding);
        QString note = index.data(Qt::AccessibleDescriptionRole).toString();
        if (const QVariant picture = index.data(Qt::DecorationRole); picture.isValid()) {
            paintPicture(*painter, QRect(text.topLeft(), pictureSize), picture.value<QImage>(), option.palette);
            text.setTop(text.top() + pictureSize.height() + padding);
        } else {
            note = option.fontMetrics.elidedText(note, Qt::ElideMiddle, text.width());
        }
        painter->setPen(option.palette.placeholderText().color().lighter(115));
        painter->drawText(text.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap, note);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(option.palette.text().color());
        painter->drawText(text, QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideMiddle, text.width()));
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, const QRect& place, const QImage& picture, const QPalette& palette)
    {
        QPainterPath outline;
        outline.addRoundedRect(place, 4, 4);
        painter.fillPath(outline, palette.alternateBase());
        if (picture.isNull()) {
            QApplication::windowIcon().paint(&painter, place.adjusted(0, 48, 0, -48));
            return;
        }
        QRect part({}, place.size().scaled(picture.size(), Qt::KeepAspectRatio));
        part.moveCenter(picture.rect().center());
        painter.setClipPath(outline);
        painter.drawImage(place, picture, part);
        painter.setClipping(false);
    }
};

// One click or Return opens an item, whatever the desktop's style says of double clicks.
class CardList : public QListWidget {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr) {
            Q_EMIT itemClicked(currentItem());
        } else {
            QListWidget::keyPressEvent(event);
        }
    }
};

QLabel* addLabel(QBoxLayout& column, const char* role, const QString& text)
{
    QLabel* label = plainLabel(role, text);
    column.addWidget(label);
    return label;
}

QListWidgetItem* addCard(QListWidget& list, const QString& title, const QString& note, const QString& file)
{
    auto* item = new QListWidgetItem(title, &list);
    item->setData(Qt::AccessibleDescriptionRole, note);
    item->setData(fileRole, file);
    return item;
}

} // namespace

StartScreen::StartScreen(const QList<QAction*>& ways, QWidget* parent) : QWidget(parent)
{
    setObjectName("startScreen");
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setStyleSheet("QListView { background: palette(window); } QPushButton { padding: 7px 12px; text-align: left; }"
                  "#title { font-size: 22pt; }");
    auto* side = new QWidget;
    side->setFixedWidth(32 * fontMetrics().horizontalAdvance('0') + 60);
    auto* left = new QVBoxLayout(side);
    left->setContentsMargins(0, 0, 0, 0);
    addLabel(*left, "heading", "Warpbench")->setObjectName("title");
    addLabel(*left, "note", tr("Open a mesh, point cloud, volume, table or project, or drop one on this window."));
    left->addSpacing(padding);
    for (QAction* way : ways) {
        auto* button = new QPushButton(way->icon(), QString(way->text()).remove('&'));
        button->setObjectName("start-" + way->objectName());
        left->addWidget(button);
        connect(button, &QPushButton::clicked, way, &QAction::trigger);
    }
    m_fault = addLabel(*left, "error", {});
    m_fault->setObjectName("startFault");
    m_recent = addList(*left, "recentList", tr("Recent files"), &StartScreen::fileChosen);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* right = new QVBoxLayout;
    right->addSpacing(2 * padding);
    QListWidget* gallery = addList(*right, "exampleList", tr("Examples"), &StartScreen::exampleChosen);
    gallery->setViewMode(QListView::IconMode);
    gallery->setMovement(QListView::Static);
    gallery->setResizeMode(QListView::Adjust);
    gallery->setSpacing(4);
    for (const Example& example : examples()) {
        addCard(*gallery, example.title, example.description, QString::fromStdString(example.file))
            ->setData(Qt::DecorationRole, QImage(example.picture));
    }
    gallery->setCurrentRow(0);
    setFocusProxy(gallery);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(48, 32, 32, 16);
    row->setSpacing(5 * padding);
    row->addWidget(side);
    row->addLayout(right, 1);
    right->setSpacing(padding);
}

QListWidget* StartScreen::addList(QBoxLayout& column, const char* name, const QString& title,
                                  void (StartScreen::*chosen)(const std::filesystem::path&))
{
    auto* list = new CardList;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setItemDelegate(new CardDelegate(list));
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->viewport()->setAttribute(Qt::WA_Hover);
    addLabel(column, "heading", title);
    column.addWidget(list, 1);
    connect(list, &QListWidget::itemClicked, this, [this, chosen](const QListWidgetItem* item) {
        (this->*chosen)(item->data(fileRole).toString().toStdString());
    });
    return list;
}

void StartScreen::setRecentFiles(const QStringList& files)
{
    m_recent->clear();
    for (const QString& file : files) {
        addCard(*m_recent, QFileInfo(file).fileName(), QFileInfo(file).path(), file);
    }
    if (files.empty()) {
        addCard(*m_recent, {}, tr("What you open is listed here."), {})->setFlags({});
    }
    m_recent->setEnabled(!files.empty());
}

void StartScreen::showFault(const QString& message)
{
    m_fault->setText(message);
}

} // namespace warpbench
