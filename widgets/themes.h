#pragma once

#include <QIcon>
#include <QObject>

namespace warpbench {

// Keeps the palette, style sheet, icons and charts in the theme that the user has chosen.
class Themes : public QObject {
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };

    static Themes& instance();

    // As it is in the settings.
    static Choice choice();
    void choose(Choice choice);
    // A system that states no preference gets the dark theme.
    void apply();

    // From an SVG file that was drawn for the dark theme.
    static QIcon icon(const QString& file);

Q_SIGNALS:
    void changed();

private:
    Themes();
};

} // namespace warpbench
