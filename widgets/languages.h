#pragma once

#include "core/parameter.h"

#include <QStringList>

#include <array>

namespace warpbench {

struct Language {
    const char* code; // as in the names of translations/
    const char* ownName;
    // Han characters are drawn differently from place to place, and a font's fallback follows only the system.
    const char* fonts = "";
};

constexpr std::array languages = {
    Language{"en", "English"},
    Language{"zh_CN", "简体中文", "Noto Sans CJK SC,Noto Sans SC,Source Han Sans SC,Source Han Sans CN"},
    Language{"zh_TW", "繁體中文", "Noto Sans CJK TC,Noto Sans TC,Source Han Sans TC,Source Han Sans TW"}};

// The first of these locales' languages that Warpbench speaks, or else English.
const Language& languageFor(const QStringList& locales);

// The user's setting: a language's code, or empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);
const Language& preferredLanguage();

// For Qt, the engine, and the widgets that are made from now on.
void useLanguage(const Language& language);

// A label, unit, help or name that the engine declares, as the window shows it.
QString translatedText(const std::string& declared);
// The same word may need another translation in each parameter.
QString translatedWord(const Parameter& parameter, const std::string& word);

} // namespace warpbench
