# docs/installing.md has the commands. The libraries are those of environment.yml.
package:
  name: warpbench
  version: "0.1.0"

source:
  git: ${{ env.get("WARPBENCH_GIT_URL", default="../..") }}
  rev: ${{ env.get("WARPBENCH_GIT_REV", default="HEAD") }}

build:
  number: 0
  script:
    # The cards are named, so that the package does not depend on the card of the machine that builds it.
    - >-
      cmake -S . -B build -G Ninja ${CMAKE_ARGS} -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
      -DCMAKE_INSTALL_PREFIX="${PREFIX}" -DQT_HOST_PATH="${PREFIX}"
      -DCMAKE_CUDA_ARCHITECTURES="${{ env.get("CUDAARCHS", default="75-virtual;90-real") }}"
    - cmake --build build --parallel "${CPU_COUNT}"
    - cmake --install build

requirements:
  build:
    - ${{ compiler("c") }}
    - ${{ compiler("cxx") }}
    - ${{ compiler("cuda") }}
    - ${{ stdlib("c") }}
    - cmake
    - ninja
  host:
    - cuda-version ${{ cuda_compiler_version }}.*
    - cuda-cudart-dev
    - cuda-cudart-static
    - cuda-nvtx-dev
    - qt6-main 6.12.*
    - vtk 9.7.*
    - vtk-base 9.7.*
    - vtk-io-ffmpeg 9.7.*
    - ffmpeg 9.*
    - libgl-devel
    - libglx-devel
    - libegl-devel
    - libopengl-devel
    - tbb-devel
    - embree 4.*
    - openimagedenoise
    - assimp
    - libarrow
    - libparquet
    - fontconfig
    - freetype
    - libpng
    - libtiff
    - openexr
    - zlib
    - fast_float
    - glm
    - cli11
    - nlohmann_json
  ignore_run_exports:
    # The CUDA runtime is linked statically, and the programs start without a driver.
    from_package:
      - cuda-cudart-dev
      - cuda-nvtx-dev

tests:
  - package_contents:
      bin:
        - warpbench
        - warpbench-cli
      files:
        - lib/warpbench/movie.so
        - lib/warpbench/parquet.so
        - share/applications/warpbench.desktop
        - share/icons/hicolor/scalable/apps/warpbench.svg
        - share/mime/packages/warpbench.xml
        - share/warpbench/examples/tour.json
  - script:
      - QT_QPA_PLATFORM=offscreen warpbench --version
      - warpbench-cli run "${PREFIX}/share/warpbench/examples/tour.json" --device cpu -o tour
      - test -s tour/raytrace.png
      - warpbench-cli knot -o knot.parquet
      - warpbench-cli render "${PREFIX}/share/warpbench/examples/square.json" --turntable 2 -o turn.mp4

about:
  summary: A GPU workbench for meshes, volumes and tables
