/**
 * An npm that is killed passes no signal on, so its end counts as SIGTERM. Other parents are not
 * watched: a shell that ran `nohup groundswell start &` may exit.
 * @returns {void}
 */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}
