# The toolchain and libraries. Debian's VTK is built against Qt 5, so all of them come from conda-forge.
# OpenGL drivers come from the system: `mesalib` here would shadow a desktop's own Mesa.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake
  - ninja
  - ccache
  - clang-tools=22
  - clang-22  # holds the headers that clang-tidy needs
  - gxx_linux-64=14
  - sysroot_linux-64=2.28
  - cuda-version=13.0
  - cuda-nvcc
  - cuda-cudart-dev
  - cuda-nvtx-dev
  - qt6-main=6.12
  - vtk=9.7
  - vtk-io-ffmpeg=9.7  # find_package(VTK) fails without it
  - ffmpeg=9
  - libgl-devel
  - libegl-devel
  - libopengl-devel
  - fontconfig
  - freetype
  - tbb-devel
  - embree=4
  - openimagedenoise
  - assimp
  - libarrow
  - libparquet
  - libpng
  - libtiff
  - openexr
  - zlib
  - fast_float
  - glm
  - cli11
  - nlohmann_json
