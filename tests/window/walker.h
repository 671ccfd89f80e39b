#pragma once

#include "window/user.h"

#include <random>

namespace warpbench::test {

// Does what a restless user might, without waiting for the window to catch up. It keeps the data small, since a
// project of gigabytes is a few clicks away and is only slow.
class Walker {
public:
    Walker(User& user, unsigned seed);

    // One action, chosen at random.
    void step();
    // Adds a step of this type to the selection, as one entry of the history.
    void add(const std::string& type);

private:
    void select();
    void addAny();
    void edit();
    void undoOrRedo();
    void rename();
    void pin();
    void dropFile();
    void save();

    void slide();
    void choose();
    void type();

    void drag();
    void turnWheel();
    void changeView();
    void usePanel();
    void arrange();

    size_t below(size_t count) { return m_engine() % count; }
    template <class Items>
    Items::value_type anyOf(const Items& items)
    {
        return items[static_cast<int>(below(items.size()))];
    }
    // Null where none can be used.
    template <class Control>
    Control* anyControlIn(const QWidget& parent);
    QPoint anywhereIn(const QWidget& widget);
    QWidget& form() const;
    void trigger(const QString& action) const;
    bool hasRoomFor(const std::string& type) const;

    User& m_user;
    Document& m_document;
    std::mt19937 m_engine;
    TemporaryFolder m_folder;
    std::vector<std::filesystem::path> m_files;
};

} // namespace warpbench::test
