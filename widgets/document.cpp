#include "widgets/document.h"

#include "core/host_memory.h"
#include "io/project_file.h"
#include "widgets/languages.h"
#include "widgets/undo_memory.h"

#include <utility>

namespace warpbench {

class Document::Edit : public QUndoCommand {
public:
    // Edits merge where they have the same description and the same `gesture`, unless that is -1.
    Edit(Document& document, const QString& description, Project after, std::string selected, int gesture)
        : QUndoCommand(description),
          m_document(document),
          m_before(document.m_project),
          m_after(std::move(after)),
          m_selectedBefore(document.m_selection),
          m_selectedAfter(std::move(selected)),
          m_gesture(gesture)
    {
    }

    void undo() override { goTo(m_before, m_selectedBefore); }
    void redo() override { goTo(m_after, m_selectedAfter); }
    int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text()) {
            return false;
        }
        m_after = static_cast<const Edit*>(next)->m_after;
        return true;
    }

private:
    void goTo(const Project& project, const std::string& selected)
    {
        if (project.datasets != m_document.m_project.datasets) {
            // Later, since a new entry is not in the history yet.
            QMetaObject::invokeMethod(
                &m_document, [&document = m_document] { lighten(document); }, Qt::QueuedConnection);
        }
        m_document.apply(project, selected);
    }

    static void lighten(const Document& document)
    {
        const QUndoStack& history = document.m_history;
        std::vector<Project*> adjacent;
        std::vector<Project*> distant;
        for (int steps = 0; steps < history.count(); ++steps) {
            for (const int entry : {history.index() - 1 - steps, history.index() + steps}) {
                gather(history.command(entry), steps == 0 ? adjacent : distant);
            }
        }
        lightenHistory(adjacent, distant, document.m_project, totalHostMemory() / 4);
    }

    // A drag's edits are the children of one entry.
    static void gather(const QUndoCommand* entry, std::vector<Project*>& projects)
    {
        if (const auto* edit = dynamic_cast<const Edit*>(entry)) {
            projects.insert(projects.end(), {&edit->m_before, &edit->m_after});
        }
        for (int child = 0; entry != nullptr && child < entry->childCount(); ++child) {
            gather(entry->child(child), projects);
        }
    }

    Document& m_document;
    // QUndoStack shows its entries only as constants.
    mutable Project m_before;
    mutable Project m_after;
    std::string m_selectedBefore;
    std::string m_selectedAfter;
    int m_gesture;
};

Document::Document()
{
    // An entry holds two copies of the project's settings, some 7 kB in all.
    m_history.setUndoLimit(10'000);
}

void Document::open(Project project, std::filesystem::path file)
{
    m_project = std::move(project);
    m_history.clear();
    m_selection = m_project.view.shown;
    setFile(std::move(file));
    Q_EMIT opened();
    apply(m_project, m_selection);
    Q_EMIT selectionChanged();
}

void Document::markSavedAs(std::filesystem::path file)
{
    m_history.setClean();
    setFile(std::move(file));
}

void Document::setFile(std::filesystem::path file)
{
    m_file = std::move(file);
    m_fileModified = modifiedAt(m_file);
    Q_EMIT fileChanged();
}

void Document::edit(const QString& description, Project changed, const std::string& selected)
{
    // A disabled step that has lost its source has nothing to hand on.
    for (Step& step : changed.steps) {
        step.enabled = !step.isBypassed();
    }
    m_history.push(new Edit(*this, description, std::move(changed), selected.empty() ? m_selection : selected, -1));
}

void Document::setValue(const std::string& step, const Parameter& parameter, const Value& value)
{
    Project changed = m_project;
    if (Step* target = changed.step(step); target != nullptr && parameter.valueIn(target->values) != value) {
        target->values[parameter.key] = value;
        const QString description =
            tr("Change %1 of %2").arg(translatedText(parameter.label), QString::fromStdString(step));
        m_history.push(new Edit(*this, description, std::move(changed), m_selection, m_gesture));
    }
}

void Document::select(const std::string& name)
{
    if (std::exchange(m_selection, name) != name) {
        Q_EMIT selectionChanged();
    }
}

void Document::show(const std::string& name)
{
    if (std::exchange(m_project.view.shown, name) != name) {
        Q_EMIT changed();
    }
}

void Document::setPinned(const std::string& name, bool pinned)
{
    Project changed = m_project;
    if (pinned ? changed.view.pinned.insert(name).second : changed.view.pinned.erase(name) > 0) {
        edit((pinned ? tr("Pin %1") : tr("Unpin %1")).arg(QString::fromStdString(name)), std::move(changed));
    }
}

void Document::rename(const std::string& from, const std::string& to)
{
    Project changed = m_project;
    changed.rename(from, to);
    if (changed != m_project) {
        edit(tr("Rename %1").arg(QString::fromStdString(from)), std::move(changed), to);
    }
}

void Document::apply(const Project& project, const std::string& selected)
{
    m_project.datasets = project.datasets;
    m_project.steps = project.steps;
    m_project.view.pinned = project.view.pinned;
    // A view stays on its item, and follows it through a change of name.
    const auto follow = [this](std::string& shown, const std::string& shownThen) {
        if (!m_project.contains(shown)) {
            shown = m_project.contains(shownThen) ? shownThen : "";
        }
    };
    follow(m_project.view.shown, project.view.shown);
    for (size_t index = 0; index < m_project.view.others.size(); ++index) {
        follow(m_project.view.others[index].shown,
               index < project.view.others.size() ? project.view.others[index].shown : "");
    }
    const std::vector<std::string> names = m_project.names();
    const std::string selection = m_project.contains(selected) ? selected : (names.empty() ? "" : names.back());
    const bool selectionMoved = std::exchange(m_selection, selection) != selection;
    Q_EMIT changed();
    if (selectionMoved) {
        Q_EMIT selectionChanged();
    }
}

} // namespace warpbench
