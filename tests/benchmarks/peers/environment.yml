# For compare.py only. Warpbench itself needs none of these.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - numpy
  - openvdb=13
  - pip
  - pip:
      - fast-histogram==0.14
