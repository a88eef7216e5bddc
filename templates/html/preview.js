// Each redraw takes the place of what the page holds, and the reader stays where they were.
for (;;) {
  const response = await fetch(`?after=${document.querySelector("main").dataset.redraws}`).catch(() => null);
  if (!response?.ok) break;
  if (response.status === 204) continue;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = document.adoptNode(page.querySelector("main"));
  await Promise.allSettled([...main.querySelectorAll("img")].map((image) => image.decode()));
  const { scrollX, scrollY } = window;
  document.querySelector("main").replaceWith(main);
  scrollTo(scrollX, scrollY);
}
document.getElementById("stopped").hidden = false;
