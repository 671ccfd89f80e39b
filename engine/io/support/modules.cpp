#include "io/support/modules.h"

#include "core/error.h"
#include "core/message.h"

#include <dlfcn.h>

#include <filesystem>

namespace warpbench::io {

const void* findInModule(const char* module, const char* symbol)
{
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    void* library = dlopen(((folder / "lib/warpbench" / module) += ".so").c_str(), RTLD_LAZY);
    const void* found = library != nullptr ? dlsym(library, symbol) : nullptr;
    if (found == nullptr) {
        throw Error(phrase("a part of Warpbench cannot be loaded: {}", std::string(dlerror())));
    }
    return found;
}

} // namespace warpbench::io
