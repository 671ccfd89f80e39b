#pragma once

#include "raytrace/lights.h"
#include "raytrace/media.h"

namespace warpbench::raytrace {

enum class Event { Diffuse, Reflection, Transmission };

// How many of each Event.
struct EventCounts {
    uint8_t counts[3] = {};

    WB_HD uint8_t& operator[](Event event) { return counts[static_cast<int>(event)]; }
    WB_HD uint8_t operator[](Event event) const { return counts[static_cast<int>(event)]; }
};

// What a path carries from one bounce to the next.
struct alignas(16) PathState {
    Vec3 throughput{1};
    // With which its direction was chosen at `from`; 0 where no ray was aimed at a light from there.
    float density = 0;
    Receiver from{};
    Media media;
    EventCounts events;
    int8_t channel = -1;        // the one that is left once glass has split its light
    bool turned = false;        // since the camera
    bool seesBackground = true; // rather than what lights the scene
    uint8_t padding[10] = {};   // it is read in words of 16 bytes, so all of them are written
};

// Light is a colour, and the share of the background that it hides. A ray with no reach is absent.
struct Shadow {
    Ray ray{};
    Vec4 lightIfClear{0};
    bool onFloor = false; // of a floor that shows only shadows
};

// The first surface that the camera's ray met, but for wholly clear ones; zero for nothing.
struct Guide {
    Vec4 albedo{0};
    Vec4 normalAndDepth{0};
};

// What comes of one ray of a path.
struct Bounce {
    Vec4 light{0};
    Shadow shadow;
    Ray nextRay{};
    PathState next;
    Guide guide;
};

} // namespace warpbench::raytrace
