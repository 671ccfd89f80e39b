warpbench_library(warpbench_project
  SOURCES catalogue.cpp compare.cpp evaluator.cpp project.cpp runner.cpp timing_log.cpp
  LINKS warpbench_steps)
