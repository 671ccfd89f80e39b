#include "widgets/themes.h"

#include "render/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSettings>
#include <QStyle>
#include <QStyleHints>
#include <QStyleOption>

namespace warpbench {
namespace {

constexpr const char* themeKey = "window/theme";
constexpr std::array<const char*, 3> choiceNames = {"system", "light", "dark"};

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QColor toQt(Rgba8 color)
{
    return {color.r, color.g, color.b};
}

QColor either(QRgb dark, QRgb light)
{
    return QColor::fromRgb(currentTheme() == Theme::Dark ? dark : light);
}

QPalette themedPalette()
{
    const QColor window = either(0x272b33, 0xf0f2f5);
    QPalette palette(either(0x343943, 0xf7f8fa), window);
    palette.setColor(QPalette::Base, toQt(chartColor::background));
    palette.setColor(QPalette::AlternateBase, either(0x23262d, 0xf6f7f9));
    palette.setColor(QPalette::Mid, toQt(chartColor::grid));
    palette.setColor(QPalette::Highlight, QColor(38, 110, 178));
    palette.setColor(QPalette::Accent, toQt(chartColor::accent));
    palette.setColor(QPalette::Link, toQt(chartColor::accent));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, either(0x808794, 0x5f6672));
    palette.setColor(QPalette::ToolTipBase, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, either(0xe0e4eb, 0x1f242c));
        palette.setColor(QPalette::Disabled, role, either(0x6f7581, 0x9da3ad));
    }
    return palette;
}

QString themedStyleSheet()
{
    QString sheet = textOf(":/theme.qss");
    for (const auto& [name, color] : {std::pair{"@gap", either(0x17191e, 0xd3d7de)},
                                      {"@line", either(0x454b57, 0xc2c8d1)},
                                      {"@hover", either(0x3d4350, 0xd5dce6)},
                                      {"@note", either(0xa1a9b5, 0x59616e)},
                                      {"@knob", either(0xd5dae2, 0x59616e)},
                                      {"@error", either(0xff7b72, 0xc62828)}}) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

// Greys are turned over, and colours deepened until they stand out from white.
QString forLightTheme(QString drawing)
{
    static const QRegularExpression colors("#[0-9a-f]{6}");
    for (const QRegularExpressionMatch& match : colors.globalMatch(QString(drawing))) {
        const QColor color = QColor::fromString(match.captured()).toHsl();
        const bool grey = color.hslSaturationF() < 0.3F;
        const float lightness = grey ? std::min(1.15F - color.lightnessF(), 0.6F) : 0.44F;
        drawing.replace(match.capturedStart(), match.capturedLength(),
                        QColor::fromHslF(color.hslHueF(), 0.8F * color.hslSaturationF(), lightness).name());
    }
    return drawing;
}

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString file) : m_file(std::move(file)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_file); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        // The highlight behind a selected icon is dark in both themes.
        const bool onLight = currentTheme() == Theme::Light && mode != QIcon::Selected;
        const int side = std::min(size.width(), size.height());
        const QString key = QString("%1 %2 %3 %4").arg(m_file).arg(side).arg(mode).arg(onLight ? 1 : 0);
        QPixmap icon;
        if (!QPixmapCache::find(key, &icon)) {
            QByteArray drawing = (onLight ? forLightTheme(textOf(m_file)) : textOf(m_file)).toUtf8();
            QBuffer buffer(&drawing);
            QImageReader reader(&buffer, "svg");
            reader.setScaledSize({side, side});
            const QStyleOption plain;
            icon = QApplication::style()->generatedIconPixmap(mode, QPixmap::fromImageReader(&reader), &plain);
            QPixmapCache::insert(key, icon);
        }
        return icon;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

private:
    QString m_file;
};

} // namespace

Themes::Themes()
{
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Themes::apply,
            Qt::QueuedConnection);
}

Themes& Themes::instance()
{
    static Themes themes;
    return themes;
}

Themes::Choice Themes::choice()
{
    const auto* found = std::ranges::find(choiceNames, QSettings().value(themeKey).toString().toStdString(),
                                          [](const char* name) { return std::string(name); });
    return found == choiceNames.end() ? Choice::System : static_cast<Choice>(found - choiceNames.begin());
}

void Themes::choose(Choice choice)
{
    QSettings().setValue(themeKey, choiceNames.at(static_cast<size_t>(choice)));
    apply();
}

void Themes::apply()
{
    const bool systemIsLight = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Light;
    const Theme theme =
        choice() == Choice::Light || (choice() == Choice::System && systemIsLight) ? Theme::Light : Theme::Dark;
    if (theme == currentTheme() && !qApp->styleSheet().isEmpty()) {
        return;
    }
    useTheme(theme);
    // Widgets under a style sheet keep the palette that they had when it was set.
    qApp->setStyleSheet({});
    QApplication::setPalette(themedPalette());
    qApp->setStyleSheet(themedStyleSheet());
    Q_EMIT changed();
}

QIcon Themes::icon(const QString& file)
{
    return QIcon(new ThemedIcon(file));
}

} // namespace warpbench
