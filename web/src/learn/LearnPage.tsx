import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { navigate, useUrl } from "../router";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";
import { Course } from "./Course";
import { Lesson, Puzzle } from "./exercises";
import "./learn.css";
import { puzzleLink, today } from "./progress";

export function LearnPage() {
  const query = useUrl().searchParams;
  const [lesson, puzzle] = [query.get("lesson"), query.get("puzzle")];
  const [lessons, setLessons] = useState<Schemas["Lesson"][]>();
  const { run, problem } = useRequest();
  useEffect(() => {
    run(async () => setLessons(await api("/lessons")));
  }, []);
  // The address should be the puzzle's own link, which gives the same cards tomorrow.
  useEffect(() => {
    if (puzzle === "today") navigate(puzzleLink(today()), { replace: true });
  }, [puzzle]);

  if (puzzle) return puzzle === "today" ? null : <Puzzle key={puzzle} name={puzzle} />;
  if (problem) {
    return (
      <Page title="Learn">
        <Problem text={problem} />
      </Page>
    );
  }
  if (!lessons) return null;
  if (lesson) return <Lesson key={lesson} name={lesson.toLowerCase()} lessons={lessons} />;
  return <Course lessons={lessons} />;
}
