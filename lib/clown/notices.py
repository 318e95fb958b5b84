"""Problems that a grown-up should hear of. They go to the serial console, and into `status`."""

reported: list[str] = []


def report(problem: str) -> None:
    print("Clown:", problem)
    if problem not in reported:
        reported.append(problem)
