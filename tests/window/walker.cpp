#include "window/walker.h"

#include "project/catalogue.h"
#include "support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace warpbench::test {
namespace {

// The parameters that set how much data a step makes, with what the walker gives a new step. It then leaves them be.
const std::map<std::string, std::string>& sizes()
{
    static const std::map<std::string, std::string> values = {
        {"knot.segments", "48"},           {"knot.sides", "6"},           {"subdivide.levels", "1"},
        {"subdivide.edge-length", "none"}, {"voxelize.resolution", "24"}, {"voxelize.voxel-size", "auto"},
        {"color-field.resolution", "8"},   {"color-field.size", "8"},     {"raytrace.samples", "2"},
        {"sample-volume.spacing", "auto"}, {"histogram.bins", "32"},      {"square.points", "160"}};
    return values;
}

bool setsSize(const Step* step, const QObject* control)
{
    return step != nullptr && control != nullptr &&
           (sizes().contains(step->type->name + '.' + control->objectName().toStdString()) ||
            setsSize(step, control->parent()));
}

} // namespace

Walker::Walker(User& user, unsigned seed)
    : m_user(user),
      m_document(user.workspace().document),
      m_engine(seed),
      m_files{m_folder.write("cube.obj", cubeObj), m_folder.write("point.obj", "v 1 2 3\n"),
              m_folder.write("broken.obj", "v 0 0 0\nf 1 2 9\n"),
              m_folder.write("table.csv", "x,y,z,kind\n0,0,1,a\n1,0,,b\n0,1,3,a\n1,1,4,b\n"
                                          "2,0,5,c\n2,1,6,a\n3,0,-7,b\n3,1,8,c\n")}
{
    m_user.trigger("saveAs", m_folder / "walk.json");
}

void Walker::step()
{
    // A move that is listed twice is twice as likely.
    constexpr std::array moves = {&Walker::select,   &Walker::select,     &Walker::select,     &Walker::addAny,
                                  &Walker::addAny,   &Walker::addAny,     &Walker::edit,       &Walker::edit,
                                  &Walker::rename,   &Walker::undoOrRedo, &Walker::undoOrRedo, &Walker::pin,
                                  &Walker::dropFile, &Walker::save,       &Walker::slide,      &Walker::slide,
                                  &Walker::slide,    &Walker::choose,     &Walker::choose,     &Walker::type,
                                  &Walker::drag,     &Walker::drag,       &Walker::turnWheel,  &Walker::changeView,
                                  &Walker::usePanel, &Walker::usePanel,   &Walker::arrange};
    std::invoke(anyOf(moves), this);
    QTest::qWait(below(4) == 0 ? 2 : 0);
}

void Walker::add(const std::string& type)
{
    const auto& action = m_user.find<QAction>(QString::fromStdString("add-" + type));
    const size_t before = m_user.project().steps.size();
    m_document.history().beginMacro(action.text());
    trigger(action.objectName());
    if (m_user.project().steps.size() > before) {
        const std::string name = m_document.selection();
        for (const Parameter& parameter : findStepType(type).parameters) {
            if (const auto size = sizes().find(type + '.' + parameter.key); size != sizes().end()) {
                m_document.setValue(name, parameter, parameter.parse(size->second));
            }
        }
    }
    m_document.history().endMacro();
}

template <class Control>
Control* Walker::anyControlIn(const QWidget& parent)
{
    const Step* step = m_user.project().step(m_document.selection());
    QList<Control*> controls = parent.findChildren<Control*>();
    controls.removeIf([step](const Control* control) {
        return !control->isVisible() || !control->isEnabled() || setsSize(step, control);
    });
    return controls.empty() ? nullptr : anyOf(controls);
}

QPoint Walker::anywhereIn(const QWidget& widget)
{
    return {static_cast<int>(below(widget.width() + 1)), static_cast<int>(below(widget.height() + 1))};
}

QWidget& Walker::form() const
{
    return *m_user.find<QScrollArea>("parameters").widget();
}

void Walker::trigger(const QString& action) const
{
    m_user.find<QAction>(action).trigger();
}

// A subdivision multiplies all that follows it, and so do a few others in a row.
bool Walker::hasRoomFor(const std::string& type) const
{
    constexpr size_t mostItems = 10;
    constexpr ptrdiff_t mostOfAType = 2;
    const Project& project = m_user.project();
    const auto isSameType = [&type](const Step& step) { return step.type->name == type; };
    return project.names().size() < mostItems && std::ranges::count_if(project.steps, isSameType) < mostOfAType;
}

void Walker::select()
{
    if (const std::vector<std::string> names = m_user.project().names(); !names.empty()) {
        m_document.select(anyOf(names));
    }
}

void Walker::addAny()
{
    const std::string type = anyOf(catalogue()).name;
    hasRoomFor(type) ? add(type) : trigger("remove");
}

void Walker::edit()
{
    constexpr std::array actions = {"remove", "disable",  "insert",    "runEarlier", "runLater",
                                    "moveUp", "moveDown", "duplicate", "reload",     "rayTraced"};
    const QString action = anyOf(actions);
    const Step* step = m_user.project().step(m_document.selection());
    if (action != "duplicate" || hasRoomFor(step != nullptr ? step->type->name : "")) {
        trigger(action);
    }
}

void Walker::undoOrRedo()
{
    const QString action = below(3) == 0 ? "redo" : "undo";
    for (size_t count = 1 + below(2); count > 0; --count) {
        trigger(action);
    }
}

void Walker::rename()
{
    constexpr std::array names = {"knot", "twist", "first try", "模型", "<b>a&b", "a.b", "../up", ""};
    if (m_user.project().contains(m_document.selection())) {
        errorOf([&] { m_document.rename(std::string(m_document.selection()), anyOf(names)); });
    }
}

void Walker::pin()
{
    if (const std::vector<std::string> names = m_user.project().names(); !names.empty()) {
        m_document.setPinned(anyOf(names), below(3) == 0);
    }
}

void Walker::dropFile()
{
    constexpr size_t mostDatasets = 2;
    if (m_user.project().datasets.size() < mostDatasets) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(anyOf(m_files)))});
        QDragEnterEvent enter(QPointF(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(QPointF(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_user.window(), &enter);
        QCoreApplication::sendEvent(&m_user.window(), &release);
    }
}

void Walker::save()
{
    trigger("save");
}

void Walker::slide()
{
    if (auto* slider = anyControlIn<QSlider>(form())) {
        slider->setValue(static_cast<int>(below(slider->maximum() + 1)));
        Q_EMIT slider->sliderReleased();
    }
}

// Among the words of a parameter, or the items that an input can read.
void Walker::choose()
{
    if (auto* choices = anyControlIn<QComboBox>(m_user.find<QScrollArea>("parameters"));
        choices != nullptr && choices->count() > 0) {
        const int index = static_cast<int>(below(choices->count()));
        choices->setCurrentIndex(index);
        Q_EMIT choices->activated(index);
    }
}

void Walker::type()
{
    constexpr std::array texts = {"0", "1", "2", "-3", "0.5", "1e-20", "1e400", "nan", "", "x", "x,y", "kind"};
    if (auto* field = anyControlIn<QLineEdit>(form())) {
        field->setText(anyOf(texts));
        QTest::keyClick(field, Qt::Key_Return);
    }
}

// A click picks, and a drag moves the camera, a handle or a selection of bins.
void Walker::drag()
{
    if (auto* view = anyControlIn<QOpenGLWidget>(m_user.window())) {
        const Qt::MouseButton button = below(4) == 0 ? Qt::MiddleButton : Qt::LeftButton;
        const QPoint from = anywhereIn(*view);
        const QPoint to = below(3) == 0 ? from : anywhereIn(*view);
        QTest::mousePress(view, button, {}, from);
        QTest::mouseMove(view, to);
        QTest::mouseRelease(view, button, {}, to);
    }
}

void Walker::turnWheel()
{
    if (auto* view = anyControlIn<QOpenGLWidget>(m_user.window())) {
        const QPoint place = anywhereIn(*view);
        QWheelEvent turn(place, view->mapToGlobal(place), {}, {0, below(2) == 0 ? 120 : -120}, Qt::NoButton, {},
                         Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view, &turn);
    }
}

void Walker::changeView()
{
    constexpr std::array actions = {"fit",    "orthographic", "lighting", "edges",          "axes",       "scaleBar",
                                    "from+x", "from-y",       "up-z",     "beforeAndAfter", "showHandles"};
    if (below(6) == 0) {
        m_user.find<QComboBox>("cutAxis").setCurrentIndex(static_cast<int>(below(4)));
    } else {
        trigger(anyOf(actions));
    }
}

void Walker::usePanel()
{
    constexpr std::array names = {"histogramDock", "tableDock", "timingsDock"};
    auto& panel = m_user.find<QDockWidget>(anyOf(names));
    panel.raise();
    const size_t way = below(3);
    if (auto* choices = anyControlIn<QComboBox>(panel); way == 0 && choices != nullptr && choices->count() > 0) {
        choices->setCurrentIndex(static_cast<int>(below(choices->count())));
    } else if (auto* button = anyControlIn<QToolButton>(panel);
               way == 1 && button != nullptr && button->isCheckable()) {
        button->click();
    } else if (auto* table = anyControlIn<QTableView>(panel)) {
        // Its header sorts, and a cell selects.
        QWidget* part = below(3) == 0 ? table->horizontalHeader()->viewport() : table->viewport();
        QTest::mouseClick(part, Qt::LeftButton, {}, anywhereIn(*part));
    }
}

void Walker::arrange()
{
    constexpr std::array actions = {"lightTheme", "darkTheme", "resetLayout"};
    auto* secondView = m_user.window().findChild<QDockWidget*>("viewDock2");
    switch (below(12)) {
    case 0:
        return trigger(anyOf(actions));
    case 1:
        return m_user.window().resize(800 + static_cast<int>(below(200)), 560 + static_cast<int>(below(100)));
    case 2:
        if (secondView == nullptr) {
            return trigger("newView");
        }
        [[fallthrough]];
    case 3:
    case 4:
        if (secondView != nullptr) {
            secondView->close();
        }
        return;
    default:
        return anyOf(m_user.window().findChildren<QDockWidget*>())->raise();
    }
}

} // namespace warpbench::test
