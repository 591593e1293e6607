# Fails if the sources have a message that a language lacks. It updates copies, in the current folder.
file(GLOB languages ${ROOT}/translations/*.ts)
foreach(language IN LISTS languages)
    cmake_path(GET language FILENAME copy)
    file(COPY_FILE ${language} ${copy})
    set(options -silent -no-obsolete -locations none -extensions cpp,h -I ${ROOT})
    if(copy STREQUAL "polku_en.ts")
        list(APPEND options -pluralonly)
    endif()
    execute_process(COMMAND ${LUPDATE} ${options} ${ROOT}/app ${ROOT}/core ${ROOT}/widgets -ts ${copy}
        ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY
    )
    file(STRINGS ${copy} gaps REGEX "type=\"unfinished\"|<translation></translation>" ENCODING UTF-8)
    list(LENGTH gaps count)
    if(count GREATER 0)
        message(SEND_ERROR "${copy} lacks ${count} messages. Build update_translations, and fill them in.")
    endif()
endforeach()
