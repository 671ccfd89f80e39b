#include "widgets/document.h"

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

    void undo() override { m_document.apply(m_before, m_selectedBefore); }
    void redo() override { m_document.apply(m_after, m_selectedAfter); }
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
    Document& m_document;
    Project m_before;
    Project m_after;
    std::string m_selectedBefore;
    std::string m_selectedAfter;
    int m_gesture;
};

void Document::open(Project project, std::filesystem::path file)
{
    m_project = std::move(project);
    m_file = std::move(file);
    m_history.clear();
    m_selection = m_project.view.shown;
    Q_EMIT fileChanged();
    Q_EMIT opened();
    apply(m_project, m_selection);
    Q_EMIT selectionChanged();
}

void Document::markSavedAs(std::filesystem::path file)
{
    m_file = std::move(file);
    m_history.setClean();
    Q_EMIT fileChanged();
}

void Document::edit(const QString& description, Project changed, const std::string& selected)
{
    m_history.push(new Edit(*this, description, std::move(changed), selected.empty() ? m_selection : selected, -1));
}

void Document::setValue(const std::string& step, const Parameter& parameter, const Value& value)
{
    Project changed = m_project;
    if (Step* target = changed.step(step); target != nullptr && parameter.valueIn(target->values) != value) {
        target->values[parameter.key] = value;
        const QString description =
            tr("Change %1 of %2").arg(QString::fromStdString(parameter.key), QString::fromStdString(step));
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
    if (pinned ? m_project.view.pinned.insert(name).second : m_project.view.pinned.erase(name) > 0) {
        Q_EMIT changed();
    }
}

void Document::apply(const Project& project, const std::string& selected)
{
    m_project.datasets = project.datasets;
    m_project.steps = project.steps;
    std::erase_if(m_project.view.pinned, [this](const std::string& name) { return !m_project.contains(name); });
    if (!m_project.contains(m_project.view.shown)) {
        m_project.view.shown.clear();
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
