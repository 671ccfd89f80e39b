#pragma once

#include "core/data.h"

#include <QCoreApplication>
#include <QIcon>

namespace warpbench {

// How lists and panels present data.
class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    // Its size in a few words: "69,451 triangles".
    static QString of(const Data& data);
    static QIcon iconOf(DataKind kind);
};

} // namespace warpbench
