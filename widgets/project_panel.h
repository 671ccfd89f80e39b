#pragma once

#include <QTreeWidget>

namespace warpbench {

class Document;
class LiveResults;

// Datasets and steps, each under the item that it reads. A pin keeps an item in the 3D view.
class ProjectPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProjectPanel(Document& document, const LiveResults& results, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {320, 230}; }

private:
    void followProject();
    void followSelection();
    void followResults();

    Document& m_document;
    const LiveResults& m_results;
    std::vector<std::pair<std::string, std::string>> m_outline; // each item's name and its parent's
    std::map<std::string, QTreeWidgetItem*> m_items;
    bool m_following = false; // then changes of the items are not the user's
};

} // namespace warpbench
