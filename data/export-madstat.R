#!/usr/bin/env Rscript
# Turns the MADStat release into a folder that coterie reads, with base R alone.

usage <- paste(
  "usage: Rscript export-madstat.R SOURCE FOLDER",
  "  SOURCE  a clone of github.com/ZhengTracyKe/MADStat,",
  "          or the folder that holds AuthorPaperInfo.RData",
  "  FOLDER  where to write the tables, for `coterie -d FOLDER`",
  sep = "\n"
)

# The release spells it so.
data_in_clone <- file.path("Ready-to-use data matrice", "Full data")
main_file <- "AuthorPaperInfo.RData"
columns <- list(
  AuPapMat = c("idxAu", "idxPap", "year", "journal"),
  PapPapMat = c("FromPap", "ToPap", "FromYear", "ToYear", "SelfCite")
)

fail <- function(...) stop(..., call. = FALSE)
say <- function(...) message("export-madstat: ", ...)

# R gives the cause of a failed read or write as a warning before the error.
attempt <- function(action, ...) {
  cause <- tryCatch({
    force(action)
    NULL
  }, warning = conditionMessage, error = conditionMessage)
  if (!is.null(cause)) fail(..., ": ", gsub("\\s+", " ", cause))
}

find_data <- function(origin) {
  if (!dir.exists(origin)) fail(origin, " is not a folder")
  places <- c(origin, file.path(origin, data_in_clone))
  found <- places[file.exists(file.path(places, main_file))]
  if (length(found) == 0) {
    fail("there is no ", main_file, " in ", places[1], " or in ", places[2])
  }
  found[1]
}

load_objects <- function(path) {
  if (!file.exists(path)) fail("there is no ", path)
  if (identical(readBin(path, "raw", 12), charToRaw("version http"))) {
    fail(path, " is only a Git LFS pointer; run `git lfs pull` in the clone")
  }
  objects <- new.env()
  attempt(load(path, objects), "cannot read ", path)
  objects
}

take_table <- function(objects, name, wanted, path) {
  rows <- objects[[name]]
  if (!is.data.frame(rows) && !is.matrix(rows)) {
    fail(path, " holds no table ", name)
  }
  absent <- setdiff(wanted, colnames(rows))
  if (length(absent) > 0) {
    fail(name, " in ", path, " has no column ", toString(absent))
  }
  as.data.frame(rows)[wanted]
}

# Text keeps its bytes, where write.csv would mangle it outside a UTF-8 locale.
as_field <- function(values) {
  if (is.numeric(values) || is.logical(values)) {
    fields <- sprintf("%.0f", as.numeric(values))
  } else {
    text <- as.character(values)
    latin <- Encoding(text) == "latin1" | !validUTF8(text)
    text[latin] <- iconv(text[latin], "latin1", "UTF-8")
    Encoding(text) <- "UTF-8"
    fields <- sprintf("\"%s\"", gsub("\"", "\"\"", text, fixed = TRUE))
  }
  replace(fields, is.na(values), "")
}

csv_lines <- function(rows) {
  c(paste(names(rows), collapse = ","),
    do.call(paste, c(unname(lapply(rows, as_field)), sep = ",")))
}

# The file appears whole or not at all.
write_lines <- function(lines, folder, name) {
  path <- file.path(folder, name)
  part <- paste0(path, ".part")
  on.exit(unlink(part))
  attempt({
    writeLines(lines, part, useBytes = TRUE)
    file.rename(part, path)
  }, "cannot write ", path)
  say("wrote ", path)
}

name_lines <- function(data, authors) {
  path <- file.path(data, "author_name.txt")
  if (!file.exists(path)) fail("there is no ", path)
  lines <- readLines(path, warn = FALSE)
  if (length(lines) < authors) {
    fail(path, " has ", length(lines), " lines for ", authors, " authors")
  }
  lines
}

title_lines <- function(data, papers) {
  path <- file.path(data, "BibtexInfo.RData")
  titles <- take_table(load_objects(path), "paper", "title", path)$title
  # Row i is paper i, so a table of another length would mislabel papers.
  if (length(titles) != papers) {
    fail(path, " has ", length(titles), " titles for ", papers, " papers")
  }
  csv_lines(list(idxPap = seq_along(titles), title = titles))
}

write_optional <- function(lines, folder, name, loss) {
  lines <- tryCatch(lines, error = function(error) {
    say(conditionMessage(error), ".\n  ", loss)
  })
  if (!is.null(lines)) write_lines(lines, folder, name)
}

export <- function(origin, folder) {
  data <- find_data(origin)
  path <- file.path(data, main_file)
  objects <- load_objects(path)
  tables <- Map(function(name, wanted) take_table(objects, name, wanted, path),
                names(columns), columns)
  if (!dir.exists(folder)) {
    attempt(dir.create(folder, recursive = TRUE), "cannot create ", folder)
  }
  for (name in names(tables)) {
    write_lines(csv_lines(tables[[name]]), folder, paste0(name, ".csv"))
  }
  write_optional(
    name_lines(data, max(tables$AuPapMat$idxAu)), folder, "author_name.txt",
    "Without names, authors are shown and found only by id, as in id:15409."
  )
  write_optional(
    title_lines(data, max(tables$AuPapMat$idxPap)), folder, "papers.csv",
    "Without titles, there are no keywords or topics."
  )
  say("now run: coterie -d ", shQuote(folder))
}

arguments <- commandArgs(trailingOnly = TRUE)
if (any(arguments %in% c("-h", "--help"))) {
  writeLines(usage)
} else if (length(arguments) != 2) {
  message(usage)
  quit(status = 2)
} else {
  tryCatch(export(arguments[1], arguments[2]), error = function(error) {
    say(conditionMessage(error))
    quit(status = 1)
  })
}
