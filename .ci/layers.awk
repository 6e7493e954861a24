# Holds the one-way order of includes that src/README.md describes. Takes the files of src/.
BEGIN {
    count = split("base numeric graph corpus import analysis view render cli tui", names)
    for (i = 1; i <= count; i++)
        rank[names[i]] = i
    rank["main.c"] = count + 1
    barred["tui", "cli"] = barred["render", "analysis"] = 1
}

function refuse(reason) {
    print FILENAME ":" FNR ": " reason
    failed = 1
}

FNR == 1 {
    split(FILENAME, parts, "/")
    own = parts[2]
    if (!(own in rank))
        refuse(own " has no place in the order")
}

/^[ \t]*#[ \t]*include/ {
    split($0, parts, /["<>]/)
    header = other = parts[2]
    sub(/\/.*/, "", other)
    if (header ~ /curses|^term\.h$/ && own != "tui")
        refuse("only tui includes curses")
    else if (other in rank && own in rank && (rank[other] > rank[own] || (own, other) in barred))
        refuse(own " may not include " other)
    else if (/"/ && !(other in rank) || header ~ /\.\./)
        refuse("name " header " by its path from src/")
}

END {
    exit failed
}
