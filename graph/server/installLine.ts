import { existsSync } from "node:fs";

/** The command that installs Java and Maven on this system. */
export function installLine(): string {
  if (process.platform === "darwin") return "brew install --cask temurin@21 && brew install maven";
  if (existsSync("/etc/debian_version")) return "sudo apt install default-jre-headless maven";
  if (existsSync("/etc/redhat-release")) return "sudo dnf install java-21-openjdk-headless maven";
  if (existsSync("/etc/arch-release")) return "sudo pacman -S jdk21-openjdk maven";
  return "conda install -c conda-forge openjdk=21 maven";
}
