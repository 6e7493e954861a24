"""Writes a folder of tables again in each form that coterie imports.

Usage: forms.py TABLES FOLDER

Most references of a real export lead outside it, so here each is followed by one that does.
"""

import csv
import itertools
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

Row = dict[str, str]


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    given: str
    family: str

    def brief(self) -> str:
        return f"{self.family} {self.given[:1].upper()}."

    def full(self) -> str:
        return f"{self.family}, {self.given}"


@dataclass(slots=True)
class Paper:
    number: int
    year: str
    journal: str
    title: str
    authors: list[Person] = field(default_factory=list)
    cited: list["Paper"] = field(default_factory=list)

    def doi(self) -> str:
        """Every other paper lacks one, and must be found by title or page."""
        return f"10.1000/{self.number}" if self.number % 2 else ""

    def place(self) -> tuple[int, int]:
        return divmod(self.number, 1000)

    def names(self, form: Callable[[Person], str], separator: str = "; ") -> str:
        return separator.join(map(form, self.authors))

    def references(self, form: Callable[["Paper"], str], separator: str = "; ") -> str:
        return separator.join(form(paper) for cited in self.cited for paper in (
            cited, replace(cited, number=cited.number + 10**8, title=cited.title[::-1])))


def read(folder: Path, *names: str) -> Iterator[list[str]]:
    """The rows of whichever file exists, whose columns are in the usual order."""
    for path in filter(Path.exists, (folder / name for name in names)):
        with path.open(encoding="utf-8", newline="") as file:
            yield from itertools.islice(csv.reader(file), 1, None)


def read_papers(folder: Path) -> list[Paper]:
    listed = folder / "author_name.txt"
    names = ([[str(i), name] for i, name in enumerate(listed.read_text("utf-8").split("\n"), 1)]
             if listed.exists() else read(folder, "authors.csv"))
    people = {row[0]: Person(i, *row[1].rpartition(" ")[::2]) for i, row in enumerate(names)}
    papers = {row[0]: Paper(i, row[1], row[2], row[3])
              for i, row in enumerate(read(folder, "papers.csv"))}
    for author, paper, *_ in read(folder, "authorship.csv", "AuPapMat.csv"):
        papers[paper].authors.append(people[author])
    for citing, cited, *_ in read(folder, "citations.csv", "PapPapMat.csv"):
        papers[citing].cited.append(papers[cited])
    return [paper for paper in papers.values() if paper.authors]


def scopus(paper: Paper) -> Row:
    def reference(cited: Paper) -> str:
        volume, page = cited.place()
        return (f"{cited.names(Person.brief, ', ')}, {cited.title}, {cited.journal}, {volume}, 1, "
                f"pp. {page}-{page + 9}, ({cited.year})")

    return {"Authors": paper.names(Person.brief),
            "Author full names": paper.names(lambda p: f"{p.full()} ({p.number + 10**10})"),
            "Author(s) ID": paper.names(lambda p: str(p.number + 10**10)), "Title": paper.title,
            "Year": paper.year, "Source title": paper.journal, "Volume": str(paper.place()[0]),
            "Page start": str(paper.place()[1]), "DOI": paper.doi(),
            "References": paper.references(reference), "EID": f"2-s2.0-{paper.number}"}


def web_of_science(paper: Paper) -> Row:
    def reference(cited: Paper) -> str:
        volume, page = cited.place()
        return (f"{cited.authors[0].brief() if cited.authors else ''}, {cited.year}, "
                f"{cited.journal.upper()}, V{volume}, P{page}"
                + (cited.doi() and f", DOI {cited.doi()}"))

    return {"PT": "J", "AU": paper.names(Person.brief), "AF": paper.names(Person.full),
            "TI": paper.title, "SO": paper.journal, "CR": paper.references(reference),
            "PY": paper.year, "VL": str(paper.place()[0]), "BP": str(paper.place()[1]),
            "DI": paper.doi(), "UT": f"WOS:{paper.number:015}"}


def open_alex(paper: Paper) -> Row:
    site = "https://openalex.org/"
    return {"id": f"{site}W{paper.number}", "doi": paper.doi(), "title": paper.title,
            "publication_year": paper.year, "primary_location.source.display_name": paper.journal,
            "authorships.author.id": paper.names(lambda p: f"{site}A{p.number}", "|"),
            "authorships.author.display_name": paper.names(lambda p: f"{p.given} {p.family}", "|"),
            "referenced_works": paper.references(lambda cited: f"{site}W{cited.number}", "|")}


def lens(paper: Paper) -> Row:
    return {"Lens ID": f"{paper.number:_>15}-X", "Title": paper.title, "DOI": paper.doi(),
            "Publication Year": paper.year, "Source Title": paper.journal,
            "Author/s": paper.names(lambda p: f"{p.given} {p.family}"),
            "References": paper.references(lambda cited: f"{cited.number:_>15}-X")}


def dimensions(paper: Paper) -> Row:
    def reference(cited: Paper) -> str:
        return (f"[{cited.names(Person.full)}]||{cited.journal}|{cited.year}|{cited.doi()}|"
                f"pub.{cited.number}")

    return {"Publication ID": f"pub.{paper.number}", "DOI": paper.doi(), "Title": paper.title,
            "Source title": paper.journal, "PubYear": paper.year,
            "Authors": paper.names(Person.full),
            "Cited references": paper.references(reference, ";")}


def write(path: Path, rows: Iterator[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        first = next(rows)
        lines: Iterable[Iterable[str]] = itertools.chain(
            [first.keys(), first.values()], (row.values() for row in rows))
        if path.suffix == ".txt":
            file.writelines("\t".join(line) + "\n" for line in lines)
        else:
            csv.writer(file).writerows(lines)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("usage: forms.py TABLES FOLDER")
    papers, folder = read_papers(Path(sys.argv[1])), Path(sys.argv[2])
    for name, form in {"scopus.csv": scopus, "web-of-science.txt": web_of_science,
                       "openalex.csv": open_alex, "lens.csv": lens,
                       "dimensions.csv": dimensions}.items():
        write(folder / name, map(form, papers))
    write(folder / "edges.csv", ({"source": str(left.number), "target": str(right.number)}
                                 for paper in papers
                                 for left, right in itertools.combinations(paper.authors, 2)))
    write(folder / "text-ids/authorship.csv",
          ({"author_id": f"A{author.number}", "paper_id": f"10.1000/{paper.number}",
            "year": paper.year} for paper in papers for author in paper.authors))
    write(folder / "text-ids/citations.csv",
          ({"citing": f"10.1000/{paper.number}", "cited": f"10.1000/{cited.number}"}
           for paper in papers for cited in paper.cited))


if __name__ == "__main__":
    main()
