#pragma once

// Arrow and FFmpeg bring some 170 shared libraries, whose loading would be most of a program's start. So the code that
// uses each is a module, which is loaded when it is first needed and takes the engine's functions from the program.
namespace warpbench::io {

// The address of a symbol of ../lib/warpbench/MODULE.so, from the program's folder. The module stays loaded.
const void* findInModule(const char* module, const char* symbol);

} // namespace warpbench::io
