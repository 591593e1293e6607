if(POLKU_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
