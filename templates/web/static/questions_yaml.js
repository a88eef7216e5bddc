// Numbers the lines of the YAML, and sets each fault in the margin beside its line.

export function showLines(form) {
  const [source, mirror, margin] = ["#source", ".mirror", ".margin"].map((each) => form.querySelector(each));
  source.value.split("\n").forEach((text, n, all) => {
    const line = mirror.children[n] ?? mirror.appendChild(document.createElement("div"));
    if (line.textContent !== text) line.textContent = text;
    while (n === 0 && mirror.children.length > all.length) mirror.lastChild.remove();
  });
  for (const line of mirror.querySelectorAll(".faulty")) line.className = "";
  const faults = [...form.querySelectorAll('.fault[data-for="source"]')];
  for (const fault of faults.filter((each) => each.parentElement !== margin)) margin.append(fault);
  let bottom = 0;
  for (const fault of faults) {
    const line = mirror.children[fault.dataset.line - 1];
    line?.classList.add("faulty");
    fault.style.marginTop = `${Math.max(0, (line?.offsetTop ?? 0) - bottom)}px`;
    bottom = fault.getBoundingClientRect().bottom - margin.getBoundingClientRect().top;
  }
}
