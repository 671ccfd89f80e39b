#pragma once

#include "project/project.h"

#include <QObject>
#include <QUndoStack>

namespace warpbench {

// The open project, with its history, its file and the item that is selected.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Project& project() const { return m_project; }
    // Empty until it has been saved.
    const std::filesystem::path& file() const { return m_file; }
    // Of that file, when it was opened or saved.
    std::optional<std::filesystem::file_time_type> fileModified() const { return m_fileModified; }
    const std::string& selection() const { return m_selection; }
    QUndoStack& history() { return m_history; }

    void open(Project project, std::filesystem::path file);
    void markSavedAs(std::filesystem::path file);

    // One entry in the history, which selects `selected` if that is given.
    void edit(const QString& description, Project changed, const std::string& selected = {});
    // Changes of one parameter share an entry until endGesture().
    void setValue(const std::string& step, const Parameter& parameter, const Value& value);
    void endGesture() { ++m_gesture; }
    void setPinned(const std::string& name, bool pinned);
    // Throws an error for a name that cannot be used.
    void rename(const std::string& from, const std::string& to);

    // These are not part of the history.
    void select(const std::string& name);
    void show(const std::string& name);
    // The views tell what they already show, so that it is saved; no signal follows.
    void setStyle(const SceneStyle& style) { m_project.view.style = style; }
    void setOtherViews(std::vector<SideView> views) { m_project.view.others = std::move(views); }

Q_SIGNALS:
    void opened();
    void fileChanged();
    void changed();
    void selectionChanged();

private:
    class Edit;

    void setFile(std::filesystem::path file);
    void apply(const Project& project, const std::string& selected);

    Project m_project;
    std::filesystem::path m_file;
    std::optional<std::filesystem::file_time_type> m_fileModified;
    std::string m_selection;
    int m_gesture = 0;
    QUndoStack m_history;
};

} // namespace warpbench
