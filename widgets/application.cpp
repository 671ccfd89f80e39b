#include "widgets/application.h"

#include "widgets/languages.h"
#include "widgets/themes.h"

#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QSurfaceFormat>
#include <QVTKOpenGLNativeWidget.h>

#include <clocale>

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

} // namespace

Application::Application(int& argc, char** argv) : QApplication(afterOpenGlSettings(argc), argv)
{
    setOrganizationName("Warpbench");
    setApplicationName("Warpbench");
    setApplicationVersion(WARPBENCH_VERSION);
    setDesktopFileName("warpbench");
    setWindowIcon(QIcon(":/icons/warpbench.svg"));
    setStyle(new Style);
    Themes::instance().apply();
    // Qt has set the C library's locale, by which some libraries read and write numbers in files.
    std::setlocale(LC_NUMERIC, "C");
    useLanguage(languages.front());
}

QIcon iconNamed(const QString& name)
{
    return Themes::icon(":/icons/" + name + ".svg");
}

} // namespace warpbench
