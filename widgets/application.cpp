#include "widgets/application.h"

#include "render/chart.h"

#include <QFile>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSurfaceFormat>
#include <QTranslator>
#include <QVTKOpenGLNativeWidget.h>

namespace warpbench {
namespace {

// Qt reads these while it constructs the application.
int& afterOpenGlSettings(int& argc)
{
    // Without sharing, floating a dock would destroy its view's context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
    return argc;
}

QColor toQt(Rgba8 color)
{
    return {color.r, color.g, color.b};
}

// Fusion greys a disabled icon, which leaves a grey one as it was, and tints a selected one until it is lost.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption* /*option*/) const override
    {
        QPixmap icon = pixmap;
        if (mode == QIcon::Disabled) {
            icon.fill(Qt::transparent);
            QPainter painter(&icon);
            painter.setOpacity(0.3);
            painter.drawPixmap(0, 0, pixmap);
        }
        return icon;
    }
};

QPalette darkPalette()
{
    const QColor window(39, 43, 51);
    const QColor text(224, 228, 235);
    const QColor faint(128, 135, 148);
    QPalette palette(QColor(52, 57, 67), window);
    palette.setColor(QPalette::Base, toQt(chartColor::background));
    palette.setColor(QPalette::AlternateBase, QColor(35, 38, 45));
    palette.setColor(QPalette::Mid, toQt(chartColor::grid));
    palette.setColor(QPalette::Highlight, QColor(38, 110, 178));
    palette.setColor(QPalette::Accent, toQt(chartColor::accent));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::ToolTipBase, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint.darker(115));
    }
    return palette;
}

} // namespace

Application::Application(int& argc, char** argv) : QApplication(afterOpenGlSettings(argc), argv)
{
    setOrganizationName("Warpbench");
    setApplicationName("Warpbench");
    setApplicationVersion(WARPBENCH_VERSION);
    setDesktopFileName("warpbench");
    setWindowIcon(iconNamed("warpbench"));
    setStyle(new Style);
    setPalette(darkPalette());
    if (QFile theme(":/theme.qss"); theme.open(QIODevice::ReadOnly)) {
        setStyleSheet(theme.readAll());
    }
    // English supplies the plural forms.
    if (auto* english = new QTranslator(this); english->load(":/i18n/warpbench_en.qm")) {
        installTranslator(english);
    }
}

QIcon iconNamed(const QString& name)
{
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace warpbench
