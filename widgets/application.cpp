#include "widgets/application.h"

#include "core/message.h"
#include "widgets/languages.h"
#include "widgets/themes.h"

#include <QIcon>
#include <QOpenGLContext>
#include <QPainter>
#include <QProxyStyle>
#include <QSurfaceFormat>
#include <QVTKOpenGLNativeWidget.h>

#include <clocale>

namespace warpbench {
namespace {

// What has to come before Qt constructs the application.
int& afterPreparing(int& argc)
{
    // Qt would abort.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw Error(phrase("there is no display; warpbench-cli needs none"), Error::Kind::Unavailable);
    }
    // Told of a reset of the driver, Qt gives each view a new context. It does not with AA_ShareOpenGLContexts.
    QSurfaceFormat format = QVTKOpenGLNativeWidget::defaultFormat();
    format.setOption(QSurfaceFormat::ResetNotification);
    QSurfaceFormat::setDefaultFormat(format);
    return argc;
}

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    // Qt's icons for Cancel, Save and the like belong to no theme of ours.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }

    // Fusion greys a disabled icon, which leaves a grey one as it was, and tints a selected one until it is lost.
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

Application::Application(int& argc, char** argv) : QApplication(afterPreparing(argc), argv)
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

std::optional<Error> Application::lackOfOpenGl()
{
    if (QOpenGLContext context; !context.create() || context.format().version() < std::pair(3, 2)) {
        const QString message = tr("This display has no OpenGL 3.3, which the window needs. Install the GPU's driver, "
                                   "or Mesa's (on Debian: libgl1-mesa-dri). warpbench-cli computes without OpenGL.");
        return Error(message.toStdString(), Error::Kind::Unavailable);
    }
    return std::nullopt;
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    // A lost context cannot be made current, so VTK would delete its objects' numbers in a neighbour's new one.
    if (event->type() == QEvent::WindowChangeInternal && QOpenGLContext::currentContext() != nullptr) {
        QOpenGLContext::currentContext()->doneCurrent();
    }
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& exception) {
        Q_EMIT faulted(asError(exception).what());
        return false;
    }
}

QIcon iconNamed(const QString& name)
{
    return Themes::icon(":/icons/" + name + ".svg");
}

} // namespace warpbench
