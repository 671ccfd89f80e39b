// Preloaded, it lets a test reset the graphics driver: each GLX context that asked to be told of resets, and was made
// before resetGraphics(), then reports that it is lost, as it would after a hang of the GPU.

#include <dlfcn.h>

#include <map>
#include <string>
#include <vector>

namespace {

using Function = void (*)();

template <class Signature>
Signature* real(const char* name)
{
    return reinterpret_cast<Signature*>(dlsym(RTLD_NEXT, name));
}

Function realExtension(const char* name)
{
    return real<Function(const char*)>("glXGetProcAddress")(name);
}

std::map<void*, bool> isLost;

unsigned resetStatus()
{
    constexpr unsigned innocentReset = 0x8254;
    const auto found = isLost.find(real<void*()>("glXGetCurrentContext")());
    return found != isLost.end() && found->second ? innocentReset : 0;
}

// A software renderer may not know the request to be told, so it is kept here.
void* createContext(void* display, void* configuration, void* shared, int direct, const int* attributes)
{
    constexpr int resetStrategy = 0x8256;
    constexpr int resetOnPurge = 0x20F7;
    std::vector<int> handedOn;
    bool wantsToBeTold = false;
    for (; *attributes != 0; attributes += 2) {
        wantsToBeTold = wantsToBeTold || *attributes == resetStrategy;
        if (*attributes != resetStrategy && *attributes != resetOnPurge) {
            handedOn.insert(handedOn.end(), attributes, attributes + 2);
        }
    }
    handedOn.push_back(0);
    const auto create = reinterpret_cast<decltype(&createContext)>(realExtension("glXCreateContextAttribsARB"));
    void* context = create(display, configuration, shared, direct, handedOn.data());
    if (wantsToBeTold) {
        // Contexts that share their objects are lost together.
        isLost[context] = isLost.contains(shared) && isLost[shared];
    }
    return context;
}

} // namespace

extern "C" {

// False where there was no such context.
bool resetGraphics()
{
    for (auto& [context, lost] : isLost) {
        lost = true;
    }
    return !isLost.empty();
}

const char* glXQueryExtensionsString(void* display, int screen)
{
    static const std::string all = real<const char*(void*, int)>("glXQueryExtensionsString")(display, screen) +
                                   std::string(" GLX_ARB_create_context_robustness");
    return all.c_str();
}

Function glXGetProcAddress(const char* name)
{
    const std::map<std::string, Function> replaced = {
        {"glGetGraphicsResetStatusARB", reinterpret_cast<Function>(resetStatus)},
        {"glXCreateContextAttribsARB", reinterpret_cast<Function>(createContext)}};
    return replaced.contains(name) ? replaced.at(name) : realExtension(name);
}

void glXDestroyContext(void* display, void* context)
{
    isLost.erase(context);
    real<void(void*, void*)>("glXDestroyContext")(display, context);
}
}
