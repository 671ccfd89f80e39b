#pragma once

#include <QTreeWidget>

namespace warpbench {

class Document;
class LiveResults;

// Datasets and steps, each under the item that it reads. A pin keeps an item in the 3D view, and a
// double click renames it.
class ProjectPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProjectPanel(Document& document, const LiveResults& results, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {320, 230}; }
    void renameSelection();

Q_SIGNALS:
    void rejected(const QString& message);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void takeChange(const QTreeWidgetItem& item, int column);
    void followProject();
    void followSelection();
    void followResults();
    void describe(const std::string& name, QTreeWidgetItem& item) const;

    Document& m_document;
    const LiveResults& m_results;
    std::vector<std::pair<std::string, std::string>> m_outline; // each item's name and its parent's
    std::map<std::string, QTreeWidgetItem*> m_items;
    bool m_following = false; // then changes of the items are not the user's
};

} // namespace warpbench
